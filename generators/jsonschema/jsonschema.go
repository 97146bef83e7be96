// Package jsonschema generates a JSON Schema for each served version of a kind, which takes
// what the server takes on a create with strict field validation, apart from CEL rules other than those of unions.
//
// convert.go turns the CRD's schema into a tree of draft 7, and union.go adds what the rules of unions demand.
// definitions.go then moves each Go struct and enum out of that tree, under a name from names.go.
package jsonschema

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes GROUP/kind_version.json.
var Generator = &gen.Generator{
	Name:    "jsonschema",
	Doc:     "A [JSON Schema](jsonschema.md) for each kind and version, for editors and kubeconform.",
	Markers: crd.Generator.Markers,
	Options: options{Dir: "config/jsonschema"},
	Schemas: crd.Generator.Schemas,
	Span:    gen.OneGroup.Always(),
	Outputs: func(t *gen.Target) []output.Destination {
		return []output.Destination{{Dir: config.Get[options](t.Config).Dir, Files: "*_*.json", IsTree: true, Recognizes: output.HasNotice}}
	},
	Run: run,
}

type options struct {
	Dir string `key:"jsonschema-dir" flag:"DIR" is:"output" help:"Folder for JSON Schemas."`
}

func run(pass *gen.Pass) error {
	dir := config.Get[options](pass.Config).Dir
	for _, described := range pass.CRDsFrom(schema.FromMarkers, schema.FromFile, schema.Imported) {
		for _, v := range described.Versions {
			name := strings.ToLower(described.Object.Spec.Names.Kind + "_" + v.Name + ".json")
			// A name that leaves the folder is one that the server refuses, which lint reports.
			path := filepath.Join(described.Object.Spec.Group, name)
			if v.Root != nil && v.Spec().Served && filepath.IsLocal(path) {
				pass.Emit(output.Job{
					Path:    filepath.Join(dir, path),
					Sources: described.Sources(),
					Render:  func() ([]byte, error) { return encode(v) },
				})
			}
		}
	}
	return nil
}

func encode(v *schema.Version) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(ofKind(v))
	return text.Bytes(), err
}
