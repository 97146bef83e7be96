package gen

import (
	"cmp"

	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// CRDPlace is the part of the crd generator's options that others read too.
type CRDPlace struct {
	Dir  string `key:"crd-dir" flag:"DIR" is:"output" help:"Folder for CRDs."`
	File string `key:"crd-file" flag:"FILE" is:"output file" instead:"crd-dir" help:"One file for all CRDs, in place of crd-dir."`
}

// Path returns the file, or else the folder.
func (p CRDPlace) Path() string { return cmp.Or(p.File, p.Dir) }

// Manifest is one CRD as the crd generator names and encodes it, without a header.
type Manifest struct {
	output.Job
	CRD *schema.CRD
}

// SourcesOf returns the packages that some manifests are made from.
func SourcesOf(manifests []Manifest) []string {
	var sources []string
	for _, m := range manifests {
		sources = append(sources, m.Sources...)
	}
	return sorted.Union(sources)
}
