// Package embed generates a Go package that holds the CRDs. It has a copy of them, since
// Go embeds no file from outside a package's folder.
package embed

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/token"
	"path/filepath"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes two files.
var Generator = &gen.Generator{
	Name:     "embed",
	Doc:      "A [Go package](../guides/ship-an-api.md#embed-the-crds-in-go) that holds the CRDs.",
	Requires: []*gen.Generator{crd.Generator},
	Markers:  crd.Generator.Markers,
	Options:  options{Dir: "pkg/crds"},
	Schemas:  crd.Generator.Schemas,
	Outputs:  outputs,
	Run:      run,
}

type options struct {
	Dir string `key:"embed-dir" flag:"DIR" is:"output" help:"Folder for the Go package that holds the CRDs."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(string) error {
	if name := filepath.Base(o.Dir); !token.IsIdentifier(name) || name == "main" {
		return fmt.Errorf("%q cannot be the name of a package that others import; end the path in one such as crds", name)
	}
	return nil
}

const goFile, yamlFile = "zz_generated.crds.go", "zz_generated.crds.yaml"

func outputs(t *gen.Target) []output.Destination {
	dir := config.Get[options](t.Config).Dir
	return []output.Destination{{Dir: dir, Files: goFile, Recognizes: output.HasNotice}, {Dir: dir, Files: yamlFile, Recognizes: output.HasNotice}}
}

//go:embed crds.go.tmpl
var source string

func run(pass *gen.Pass) error {
	dir, manifests := config.Get[options](pass.Config).Dir, pass.ManifestsOf(crd.Generator)
	if len(manifests) == 0 {
		return nil
	}
	header := pass.GoHeader
	header.Sources = gen.SourcesOf(manifests)
	pass.Emit(header.Text(filepath.Join(dir, goFile), func(text *bytes.Buffer) error {
		_, err := fmt.Fprintf(text, source, filepath.Base(dir), yamlFile)
		return err
	}))
	pass.Emit(output.Job{Path: filepath.Join(dir, yamlFile), Sources: header.Sources, Render: func() ([]byte, error) {
		all := []byte("# " + output.GeneratedNotice + "\n")
		for _, m := range manifests {
			content, err := m.Render()
			if err != nil {
				return nil, err
			}
			all = append(all, content...)
		}
		return all, nil
	}})
	return nil
}
