// Package vet finds client calls whose writes the server drops or refuses. It
// looks at one function at a time, with the helpers that only edit a status for it,
// and stays quiet where it cannot follow an object.
package vet

import (
	"context"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/parallel"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// Run checks the packages that patterns match in dir. Without any, it checks those of
// the chosen targets, or else all of the project's. Its error may be a diag.Diagnostic.
func Run(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]diag.Diagnostic, error) {
	request.Begin("compile")
	pkgs, err := compile(ctx, request, dir, patterns)
	if err != nil {
		return nil, err
	}
	if broken := compileErrors(pkgs); len(broken) > 0 {
		return broken, nil
	}
	analyses, err := analyze(ctx, request, importedAPIs(pkgs))
	if err != nil {
		return nil, err
	}
	var refusals []diag.Diagnostic
	var silences []diag.Silence
	known := facts{kinds: map[string]*kind{}, sources: sourcesOf(pkgs)}
	for _, loaded := range analyses {
		// A mistake in another module's API stops vet only if it leaves no model.
		isTolerable := func(d diag.Diagnostic) bool { return loaded.Model != nil && !request.Module.Owns(d.Pos.Filename) }
		refusals = append(refusals, slices.DeleteFunc(loaded.Refusals, isTolerable)...)
		silences = append(silences, loaded.Silences...)
		if loaded.Model != nil {
			known.add(loaded.Model)
		}
	}
	if len(refusals) > 0 {
		return diag.Sorted(refusals), nil
	}

	request.Begin("vet")
	report := &diag.List{}
	parallel.Each(pkgs, func(p *packages.Package) { checkPackage(p, known, report) })
	return request.Targets[0].Config.Policy().Apply(report.Sorted(), silences), nil
}

// analyze returns the models of all targets, since code may use any one's kinds. One
// more has the rest of the project, and the APIs that the code imports.
func analyze(ctx context.Context, request pipeline.Request, imported []string) ([]*pipeline.Analysis, error) {
	first := request.Targets[0].Config
	rest, err := first.With(config.Values{
		"packages": slices.Concat(request.Module.Everything(), imported),
		"exclude":  excludedByAll(request.Targets),
		"only":     []string{rbac.Generator.Name},
	}, "")
	if err != nil {
		return nil, err
	}
	request.Targets = append(slices.Clone(request.Targets), pipeline.Target{Config: rest, Stored: rest})
	for i := range request.Targets {
		request.Targets[i].IsIdle = false
	}
	// That generator needs the same facts: names, subresources and rules.
	return pipeline.Analyze(ctx, request, rbac.Generator)
}

// importedAPIs returns the packages of other modules whose kinds the code uses.
func importedAPIs(pkgs []*packages.Package) []string {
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
