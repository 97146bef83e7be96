// Package defaulter stands in for defaulter-gen.
//
// A package's tags choose some types. Each is followed through its fields, pointers and
// elements, which gives a tree of the places with a +default or a SetDefaults_ function.
// If that tree has any, it is written out as SetObjectDefaults_T:
//
//	func SetObjectDefaults_Widget(in *Widget) {
//		SetDefaults_Widget(in)
//		for i0 := range in.Spec.Ports {
//			if in.Spec.Ports[i0].Protocol == "" {
//				in.Spec.Ports[i0].Protocol = "TCP"
//			}
//		}
//	}
//
// Wherever defaulter-gen's code compiles, this code does the same to an object. What
// defaulter-gen leaves out in silence is left out here too, with a warning.
package defaulter

import (
	"fmt"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes into the user's own API packages.
var Generator = &gen.Generator{
	Name:    "defaulter",
	Doc:     "[Defaulting functions](defaulting.md#defaulter), in place of defaulter-gen.",
	Markers: tags,
	Options: options{},
	Needs:   needs,
	Outputs: func(*gen.Target) []output.Destination {
		return []output.Destination{{Files: fileName, Replaces: []string{"defaulter-gen"}}}
	},
	Run: run,
}

const fileName = "zz_generated.defaults.go"

var tags = []*markers.Definition{markers.DefaulterGen, markers.DefaulterInput}

type options struct {
	Peers []string `key:"defaulter-peers" flag:"LIST" help:"More packages with SetDefaults_ functions, by import path."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(string) error {
	for _, peer := range o.Peers {
		if !load.IsImportPath(peer) {
			return fmt.Errorf("%q is not the import path of one package; write it as an import would", peer)
		}
	}
	return nil
}

func needs(t *gen.Target) load.Needs {
	return load.Needs{
		Tags:      tags,
		Packages:  config.Get[options](t.Config).Peers,
		Functions: []string{basePrefix, objectPrefix},
	}
}

func run(pass *gen.Pass) error {
	var requests []*request
	for _, p := range pass.Roots {
		if r := requestOf(pass, p); r != nil {
			requests = append(requests, r)
		}
	}
	if len(requests) == 0 {
		return nil
	}
	library, comments := newLibrary(pass, requests), newComments(pass.Program)
	for _, r := range requests {
		comments.reportDetached(pass.Report, r.input)
		planner := &planner{Pass: pass, request: r, library: library, comments: comments}
		planner.emit(planner.plan())
	}
	return nil
}
