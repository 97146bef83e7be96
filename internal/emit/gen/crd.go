package gen

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// CRDPlace is the part of the crd generator's options that others read too.
type CRDPlace struct {
	Dir     string   `key:"crd-dir" flag:"DIR" is:"output" help:"Folder for CRDs."`
	File    string   `key:"crd-file" flag:"FILE" is:"output file" instead:"crd-dir" ends:".yaml .yml" help:"One file for all CRDs, in place of crd-dir."`
	Name    string   `key:"crd-name" help:"A CRD's file name in crd-dir. {singular} and {kind} work too, and the ending .json gives JSON."`
	Include []string `key:"crd-include" is:"inputs" help:"YAML files to add to the end of crd-file as they are, such as other projects' CRDs."`
}

// DefaultCRDName is the value of crd-name that gives controller-gen's file names.
const DefaultCRDName = "{group}_{plural}.yaml"

// Path returns the file, or else the folder.
func (p CRDPlace) Path() string { return cmp.Or(p.File, p.Dir) }

// Manifest is one CRD as the crd generator names it. It renders as YAML, without a header.
type Manifest struct {
	output.Job
	CRD *schema.CRD
	// Stem is its name as controller-gen has it, GROUP_PLURAL, whatever crd-name says.
	Stem string
	// Policies is the file with its admission policies, or nil if the kind has no hub.
	Policies *output.Job
}

// Files returns the CRD's own file, and the file with its admission policies if it has any.
func (m Manifest) Files() []output.Job {
	if m.Policies == nil {
		return []output.Job{m.Job}
	}
	return []output.Job{m.Job, *m.Policies}
}

// SourcesOf returns the packages that some manifests are made from.
func SourcesOf(manifests []Manifest) []string {
	var sources []string
	for _, m := range manifests {
		sources = append(sources, m.Sources...)
	}
	return sets.List(sets.New(sources...))
}

// WritesImportedCRDs reports whether the crd generator also writes the CRDs of imported kinds.
func (t *Target) WritesImportedCRDs() bool { return slices.Contains(t.NamedInCommand, "crd") }
