// Package conversion generates the functions between the versions of an API.
//
// There are two ways to ask for them. conversion-gen's tags match types and fields by
// their Go names, and leave the rest to the user. A hub's marker matches fields by their
// JSON names, and converts whole objects with the engine in package shipped/convert, which
// goes by a table from package versions.
//
// Both ways also write a Go function for each pair of structs, which hand-written code can
// call. They first plan a recipe for each field, so that what is missing is a finding, and
// then write the recipes out in the same way.
package conversion

import (
	"fmt"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes into the user's own API packages.
var Generator = &gen.Generator{
	Name:    name,
	Doc:     "[Conversion](conversion.md) between versions, from a hub's marker and, if named, from conversion-gen's tags.",
	Trigger: markers.ConversionHub,
	Markers: append([]*markers.Definition{markers.ConversionHub, markers.ConversionAs}, tags...),
	Options: options{},
	Schemas: schema.ForClients,
	Needs:   needs,
	Outputs: outputs,
	Run:     run,
}

const name = "conversion"

var tags = []*markers.Definition{markers.ConversionGen, markers.ConversionTypes, markers.ConversionFrom}

type options struct {
	Peers []string `key:"conversion-peers" flag:"LIST" help:"Import paths of more packages with types and functions for conversion-gen's tags, as its --extra-peer-dirs."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(string) error {
	for _, peer := range o.Peers {
		if !load.IsImportPath(peer) {
			return fmt.Errorf("%q is not an import path; name each package in full, such as k8s.io/api/core/v1", peer)
		}
	}
	return nil
}

const (
	taggedFile = "zz_generated.conversion.go"
	hubFile    = "zz_generated.hub.go"
	spokeFile  = "zz_generated.spoke.go"
	testFile   = "zz_generated.spoke_test.go"
)

func outputs(t *gen.Target) []output.Destination {
	all := append(engineOutputs(t), output.Destination{Files: hubFile}, output.Destination{Files: spokeFile}, output.Destination{Files: testFile})
	// An earlier release generated this file. It is listed here so that it is deleted as stale.
	all = append(all, output.Destination{Files: "zz_generated.spoke_annotation.go"})
	if t.Config.Runs(name) {
		all = append(all, output.Destination{Files: taggedFile, Replaces: []string{"conversion-gen"}})
	}
	return all
}

const (
	scopePackage = "k8s.io/apimachinery/pkg/conversion"
	urlPackage   = "net/url"
)

// peersOfAll returns the packages that every tagged package searches for types and functions, after the peers that
// its own tags name.
func peersOfAll(t *gen.Target) []string {
	usual := []string{load.MetaV1, scopePackage, gocode.Runtime}
	return append(usual, config.Get[options](t.Config).Peers...)
}

func needs(t *gen.Target) load.Needs {
	needs := load.Needs{Functions: []string{functionPrefix}, Widening: []*markers.Definition{markers.ConversionHub}}
	if t.Config.Runs(name) {
		needs.Tags = tags
		needs.Packages = append(peersOfAll(t), urlPackage)
	}
	return needs
}

func run(pass *gen.Pass) error {
	kinds := kindsWithHub(pass)
	spokes := planSpokes(pass, kinds)
	var tagged []*taggedPackage
	if pass.Config.Runs(name) {
		tagged = planTagged(pass, spokes)
	}
	for _, p := range tagged {
		p.emit()
	}
	emitHubs(pass)
	for _, s := range spokes {
		s.emit()
	}
	return emitEngines(pass, kinds, spokes)
}
