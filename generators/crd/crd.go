// Package crd generates CustomResourceDefinitions, with the bytes that
// controller-gen writes. The model has each CRD in its final form, so all that is
// left here is to name and encode it.
package crd

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/generators/crd/internal/yamltext"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes a file for each kind, or one for all.
var Generator = &gen.Generator{
	Name:    "crd",
	Doc:     "A CustomResourceDefinition for each kind, and the [admission policies](conversion.md#the-admission-policies) of a kind with a hub.",
	Default: true,
	Markers: markers.Where(func(d *markers.Definition) bool { return d.ShapesCRD }),
	Options: options{CRDPlace: gen.CRDPlace{Dir: "config/crd/bases"}},
	Schemas: schema.ForManifests,
	Outputs: outputs,
	Result:  manifests,
	Run:     run,
}

type options struct {
	gen.CRDPlace
	HeaderFile string `key:"crd-header-file" is:"header" help:"Comment to put at the top of CRDs."`
}

func outputs(t *gen.Target) []output.Destination {
	o := config.Get[options](t.Config)
	if o.File != "" {
		bundle := output.OneFile(o.File)
		bundle.Recognizes = o.recognizesBundle
		return []output.Destination{bundle}
	}
	return []output.Destination{{Dir: o.Dir, Files: fileName("*", "*"), Recognizes: o.recognizes, IsOfGroups: isOfGroups}}
}

// recognizes goes by the annotation, or by the layout if that was left out.
func (o options) recognizes(existing, _ string) bool {
	if strings.Contains(existing, "\n    "+ctools.VersionAnnotation+":") || output.HasNotice(existing, "") {
		return true
	}
	isCRD := strings.Contains(existing, "\nkind: CustomResourceDefinition\n")
	return isCRD && output.IsMachineYAML(existing, o.HeaderFile != "")
}

func isOfGroups(name string, groups []string) bool {
	group, _, _ := strings.Cut(name, "_")
	return slices.Contains(groups, group)
}

func fileName(group, plural string) string { return group + "_" + plural + ".yaml" }

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	var jobs []output.Job
	for _, m := range pass.ManifestsOf(pass.Generator) {
		for _, file := range m.Files() {
			jobs = append(jobs, withHeader(pass.Header(o.HeaderFile), file))
		}
		if m.Policies != nil && o.File == "" {
			reportUnlisted(pass, m)
		}
	}
	if o.File != "" && len(jobs) > 0 {
		jobs = []output.Job{bundle(o.File, jobs)}
	}
	pass.Emit(jobs...)
	return nil
}

func withHeader(header string, file output.Job) output.Job {
	return output.Job{Path: file.Path, Sources: file.Sources, Render: func() ([]byte, error) {
		content, err := file.Render()
		if err != nil || header == "" {
			return content, err
		}
		return append([]byte(header), content...), nil
	}}
}

// manifests returns a []gen.Manifest, each of which is encoded at most once.
func manifests(pass *gen.Pass) any {
	o := config.Get[options](pass.Config)
	byName := map[string]*schema.CRD{}
	shared := &encoder{}
	var all []gen.Manifest
	for _, crd := range pass.Described() {
		if crd.Origin != schema.FromMarkers {
			continue
		}
		spec, pos := crd.Object.Spec, crd.Main().Type.Pos
		name := fileName(spec.Group, spec.Names.Plural)
		switch other := byName[name]; {
		case other != nil && other.IsRequested() && !crd.IsRequested():
			reportSamePlural(pass, other, crd)
		case other != nil:
			reportSamePlural(pass, crd, other)
		case strings.ContainsAny(name, `/\`+"\x00"):
			pass.Report.Addf(diag.InvalidMarker, pos,
				"%q cannot be a file name; use lower-case letters, digits, dashes and dots in the group and plural", name)
		}
		byName[name] = crd
		m := gen.Manifest{CRD: crd, Job: output.Job{
			Path:    filepath.Join(o.Dir, name),
			Sources: crd.Sources(),
			Render:  sync.OnceValues(func() ([]byte, error) { return shared.encode(crd) }),
		}}
		m.Policies = policiesOf(pass, m)
		all = append(all, m)
	}
	return all
}

func reportSamePlural(pass *gen.Pass, blamed, other *schema.CRD) {
	pass.Report.Addf(diag.NameClash, blamed.Main().Type.Pos,
		"%s and %s have the same plural, so they would be one CRD; give one another with +kubebuilder:resource:path",
		other.Object.Spec.Names.Kind, blamed.Object.Spec.Names.Kind)
}

func (e *encoder) encode(crd *schema.CRD) ([]byte, error) {
	content, err := e.contentOf(*crd.Object)
	if err != nil {
		return nil, diag.New(diag.InvalidMarker, crd.Main().Type.Pos,
			"%s has a marker value that JSON cannot hold (%v); use finite numbers", crd.Object.Spec.Names.Kind, err)
	}
	delete(content, "status")
	// The Go type leaves out a false.
	if crd.StatesPreservation {
		content["spec"].(map[string]any)["preserveUnknownFields"] = crd.Object.Spec.PreserveUnknownFields
	}
	return yamltext.Document(content), nil
}
