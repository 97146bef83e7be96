// Package kustomization lists the CRDs for kustomize.
//
// It takes the names of the files from the crd generator's Result, and writes a kustomization.yaml
// into their folder.
package kustomization

import (
	"go/token"
	"io/fs"
	"path/filepath"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes beside the CRDs.
var Generator = &gen.Generator{
	Name:     "kustomization",
	Doc:      "A kustomization.yaml that lists the CRDs, in their folder.",
	Requires: []*gen.Generator{crd.Generator},
	Markers:  crd.Generator.Markers,
	Schemas:  crd.Generator.Schemas,
	Outputs: func(t *gen.Target) []output.Destination {
		file := output.OneFile(pathBeside(config.Get[gen.CRDPlace](t.Config)))
		file.Recognizes = output.HasNotice
		return []output.Destination{file}
	},
	Run: run,
}

// pathBeside returns the path of the kustomization, beside the CRDs.
func pathBeside(p gen.CRDPlace) string {
	if p.File != "" {
		p.Dir = filepath.Dir(p.File)
	}
	return filepath.Join(p.Dir, "kustomization.yaml")
}

func run(pass *gen.Pass) error {
	place, manifests := config.Get[gen.CRDPlace](pass.Config), pass.ManifestsOf(crd.Generator)
	if len(manifests) == 0 {
		return nil
	}
	dir := filepath.Dir(pathBeside(place))
	for _, twin := range []string{"kustomization.yml", "Kustomization"} {
		if _, err := fs.Stat(pass.Inspect(dir), twin); err == nil {
			pass.Report.Addf(diag.NameClash, token.Position{Filename: filepath.Join(dir, twin)},
				"kustomize refuses a folder with two kustomizations; remove this one, or leave out the generator")
		}
	}
	var names []string
	for _, m := range manifests {
		for _, file := range m.Files() {
			names = append(names, filepath.Base(file.Path))
		}
	}
	if place.File != "" {
		names = []string{filepath.Base(place.File)}
	}
	pass.Emit(output.Job{Path: pathBeside(place), Sources: gen.SourcesOf(manifests), Render: func() ([]byte, error) {
		const head = "# " + output.GeneratedNotice + "\napiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n"
		resources, err := yaml.Marshal(map[string][]string{"resources": names})
		return append([]byte(head), resources...), err
	}})
	return nil
}
