// Package vet finds client calls whose writes the server drops or refuses. It
// looks at one function at a time, with the helpers that only edit a status for it,
// and stays quiet where it cannot follow an object.
//
// Compile loads the user's code with its function bodies, which no other command reads. Check then
// follows each object from the call that returns it to the call that writes it, and holds that against
// the kind's subresources and the roles. A rule is one value in a file named after its ID, listed once
// in rules.go.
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

// Check reports the calls in the packages that do not fit the models' kinds and roles.
func Check(pkgs []*packages.Package, models []*model.Model) []diag.Diagnostic {
	known := facts{kinds: map[string]*kind{}, sources: sourcesOf(pkgs)}
	for _, m := range models {
		known.add(m)
	}
	report := &diag.List{}
	parallel.Each(pkgs, func(p *packages.Package) { checkPackage(p, known, report) })
	return report.Sorted()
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
