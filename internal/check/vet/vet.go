// Package vet finds client calls whose writes the server drops or refuses, and holds the roles to the code.
//
// Compile loads the user's code with its function bodies, which no other command reads. Check then has two parts.
//
// The rules about status look at one function at a time. They follow each object from the call that returns it
// to the call that writes it, and stay quiet where they cannot. The rules about roles look at the whole
// program: package needs says what its calls ask for, and roles.go compares that with what the markers grant.
//
// A rule is one value in a file named after its ID, listed once in rules.go.
package vet

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Input is what Check goes by.
type Input struct {
	Packages []*packages.Package
	Models   []*model.Model
	Roles    []Role
	// IsWhole says that no pattern has left out any of the targets' code.
	IsWhole bool
}

// Result is what Check has found.
type Result struct {
	Findings []diag.Diagnostic
	// Calls counts the calls that talk to the server under a role. Unresolved counts those among them whose needs are not
	// known.
	Calls, Unresolved int

	missing map[findingKey]grant
}

// Check reports the calls in the packages that do not fit the models' kinds and roles.
func Check(in Input) *Result {
	known := facts{kinds: map[string]*kind{}, sources: sourcesOf(in.Packages)}
	for _, m := range in.Models {
		known.add(m)
	}
	report, result := &diag.List{}, &Result{missing: map[findingKey]grant{}}
	parallel.Each(in.Packages, func(p *packages.Package) { checkPackage(p, known, report) })
	checkRoles(in, known, report, result)
	checkWebhookPaths(in, report)
	result.Findings = report.Sorted()
	return result
}

// Markers are those that vet needs beside the kinds' names and subresources. One that does not parse stops it.
var Markers = []*markers.Definition{markers.KubebuilderRBAC, markers.RBAC}

// ImportedAPIs returns the packages of other modules whose kinds the code uses.
func ImportedAPIs(pkgs []*packages.Package) []string {
	var paths []string
	for _, p := range pkgs {
		for _, object := range p.TypesInfo.Uses {
			name, isType := object.(*types.TypeName)
			if !isType || name.Pkg() == nil || strings.HasPrefix(name.Pkg().Path(), "k8s.io/api") || slices.Contains(paths, name.Pkg().Path()) {
				continue
			}
			if meta, path, _ := types.LookupFieldOrMethod(name.Type(), true, nil, "ObjectMeta"); meta != nil && len(path) == 1 && load.IsNamed(meta.Type(), load.MetaV1, "ObjectMeta") {
				paths = append(paths, name.Pkg().Path())
			}
		}
	}
	return slices.Sorted(slices.Values(paths))
}
