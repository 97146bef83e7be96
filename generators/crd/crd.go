// Package crd generates CustomResourceDefinitions, with the bytes that
// controller-gen writes. The model has each CRD in its final form, so all that is
// left here is to name and encode it.
package crd

import (
	"fmt"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v2"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes a file for each kind.
var Generator = &gen.Generator{
	Name:    "crd",
	Doc:     "A CustomResourceDefinition for each kind.",
	Default: true,
	Markers: markers.Where(func(d *markers.Definition) bool { return d.ShapesCRD }),
	Options: options{Dir: "config/crd/bases"},
	Schemas: schema.ForManifests,
	Outputs: outputs,
	Run:     run,
}

type options struct {
	Dir        string `key:"crd-dir" flag:"DIR" is:"output" help:"Folder for CRDs."`
	HeaderFile string `key:"crd-header-file" is:"header" help:"Comment to put at the top of CRDs."`
}

func outputs(t *gen.Target) []gen.Output {
	return []gen.Output{{Dir: config.Get[options](t.Config).Dir, Files: "*.yaml", IsStale: isStale}}
}

func fileName(group, plural string) string { return group + "_" + plural + ".yaml" }

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	byName := map[string]*schema.CRD{}
	for _, crd := range pass.CRDs {
		spec, pos := crd.Object.Spec, crd.Main().Type.Pos
		name := fileName(spec.Group, spec.Names.Plural)
		switch other := byName[name]; {
		case !crd.Complete():
			continue
		case other != nil:
			pass.Report.Addf(diag.NameClash, pos,
				"%s and %s have the same plural, so they would be one CRD; give one another with +kubebuilder:resource:path",
				other.Object.Spec.Names.Kind, spec.Names.Kind)
		case strings.ContainsAny(name, `/\`+"\x00"):
			pass.Report.Addf(diag.InvalidMarker, pos,
				"%q cannot be a file name; use lower-case letters, digits, dashes and dots in the group and plural", name)
		}
		byName[name] = crd
		pass.Emit(output.Job{
			Path:   filepath.Join(o.Dir, name),
			Render: func() ([]byte, error) { return encode(crd, pass.Header(o.HeaderFile)) },
		})
	}
	return nil
}

func encode(crd *schema.CRD, header string) ([]byte, error) {
	content, err := plain(crd.Object)
	if err != nil {
		return nil, diag.New(diag.InvalidMarker, crd.Main().Type.Pos,
			"%s has a marker value that JSON cannot hold (%v); use finite numbers", crd.Object.Spec.Names.Kind, err)
	}
	delete(content, "status")
	// The Go type leaves out a false.
	if crd.StatesPreservation {
		content["spec"].(map[string]any)["preserveUnknownFields"] = crd.Object.Spec.PreserveUnknownFields
	}
	text, err := yaml.Marshal(content)
	if err != nil {
		return nil, fmt.Errorf("encode the CRD: %w", err)
	}
	return append([]byte(header+"---\n"), text...), nil
}
