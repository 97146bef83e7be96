// Package crd generates CustomResourceDefinitions, with the bytes that
// controller-gen writes. The model has each CRD in its final form, so all that is
// left here is to name and encode it.
package crd

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes a file for each kind, or one for all.
var Generator = &gen.Generator{
	Name:    "crd",
	Doc:     "A CustomResourceDefinition for each kind, and the [admission policies](conversion.md#the-admission-policies) of a kind with a hub.",
	Default: true,
	Markers: markers.Where(func(d *markers.Definition) bool { return d.ShapesCRD }),
	Options: options{CRDPlace: gen.CRDPlace{Dir: "config/crd/bases", Name: gen.DefaultCRDName}},
	Schemas: schema.ForManifests,
	Span:    span,
	Outputs: outputs,
	Result:  func(pass *gen.Pass) any { return manifests(pass, schema.FromMarkers) },
	Run:     run,
}

type options struct {
	gen.CRDPlace
	HeaderFile string `key:"crd-header-file" is:"header" help:"Comment to put at the top of CRDs."`
}

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	all := pass.ManifestsOf(pass.Generator)
	// Imported CRDs are no part of the generator's Result, so that no chart or kustomization ships them.
	if pass.WritesImportedCRDs() {
		imported := manifests(pass, schema.Imported)
		if len(all) > 0 && len(imported) > 0 {
			pass.Report.Addf(diag.ImportedCRD, imported[0].CRD.Main().Type.Pos,
				"the command names the crd generator, so imported CRDs such as %s go beside your own; to keep them out, exclude their packages",
				imported[0].CRD.Object.Name)
		}
		all = slices.Concat(all, imported)
	}
	if o.File == "" {
		reportSameFile(pass, all)
	}
	var jobs []output.Job
	for _, m := range all {
		for _, file := range m.Files() {
			file.Order = m.CRD.Object.Spec.Names.Kind + "." + m.CRD.Object.Spec.Group
			// JSON has no comments, and so no header.
			if isJSON(file.Path) && o.File == "" {
				jobs = append(jobs, rewritten(file, toJSON))
			} else {
				jobs = append(jobs, withHeader(pass.Header(o.HeaderFile), file))
			}
		}
		if m.Policies != nil && o.File == "" {
			reportUnlisted(pass, m)
		}
	}
	if o.File != "" && len(jobs) > 0 {
		jobs = []output.Job{bundle(o.File, append(jobs, included(pass, o.Include, all)...))}
	}
	pass.Emit(jobs...)
	return nil
}

// rewritten returns a job whose content goes through one more step.
func rewritten(file output.Job, rewrite func(content []byte) ([]byte, error)) output.Job {
	render := file.Render
	file.Render = func() ([]byte, error) {
		content, err := render()
		if err != nil {
			return nil, err
		}
		return rewrite(content)
	}
	return file
}

func withHeader(header string, file output.Job) output.Job {
	if header == "" {
		return file
	}
	return rewritten(file, func(content []byte) ([]byte, error) { return append([]byte(header), content...), nil })
}

// manifests returns the manifests of the CRDs with an origin. Each CRD is encoded at most once.
func manifests(pass *gen.Pass, origin schema.Origin) []gen.Manifest {
	o := config.Get[options](pass.Config)
	byName := map[string]*schema.CRD{}
	shared := &encoder{}
	var all []gen.Manifest
	for _, crd := range pass.CRDsFrom(origin) {
		spec, pos := crd.Object.Spec, crd.Main().Type.Pos
		stem, name := spec.Group+"_"+spec.Names.Plural, fileName(o.Name, spec.Group, spec.Names)
		switch other := byName[stem]; {
		case other != nil && other.IsRequested() && !crd.IsRequested():
			reportSamePlural(pass, other, crd)
		case other != nil:
			reportSamePlural(pass, crd, other)
		case strings.ContainsAny(stem+name, `/\`+"\x00"):
			pass.Report.Addf(diag.InvalidMarker, pos,
				"%q cannot be a file name; use lower-case letters, digits, dashes and dots in the group and plural", name)
		}
		byName[stem] = crd
		m := gen.Manifest{CRD: crd, Stem: stem, Job: output.Job{
			Path:    filepath.Join(o.Dir, name),
			Sources: crd.Sources(),
			Render:  sync.OnceValues(func() ([]byte, error) { return shared.encode(crd) }),
		}}
		m.Policies = policiesOf(pass, m)
		all = append(all, m)
	}
	return all
}

// reportSameFile finds CRDs that crd-name does not tell apart. It ignores letter case, as some file systems do.
func reportSameFile(pass *gen.Pass, all []gen.Manifest) {
	first := map[string]gen.Manifest{}
	for _, m := range all {
		other, isTaken := first[strings.ToLower(m.Path)]
		if !isTaken {
			first[strings.ToLower(m.Path)] = m
		} else if other.Stem != m.Stem {
			pass.Report.Addf(diag.NameClash, m.CRD.Main().Type.Pos,
				"%s and %s would both be in %s; put {group} and {plural} into crd-name, or give each a target with kinds",
				other.CRD.Object.Name, m.CRD.Object.Name, filepath.Base(m.Path))
		}
	}
}

func reportSamePlural(pass *gen.Pass, blamed, other *schema.CRD) {
	pass.Report.Addf(diag.NameClash, blamed.Main().Type.Pos,
		"%s and %s have the same plural, so they would be one CRD; give one another with +kubebuilder:resource:path",
		other.Object.Spec.Names.Kind, blamed.Object.Spec.Names.Kind)
}
