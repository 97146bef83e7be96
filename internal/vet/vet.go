// Package vet finds client calls whose writes the server drops or refuses. It
// looks at one function at a time, and stays quiet where it cannot follow an object.
package vet

import (
	"context"
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// Run checks the packages that patterns match in dir, or else the whole module.
func Run(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]diag.Diagnostic, error) {
	everything := filepath.Join(request.Module.Dir, "...")
	if len(patterns) == 0 {
		dir, patterns = request.Module.Dir, []string{"./..."}
	}
	request.Begin("compile")
	tags, err := load.BuildTags(ctx, dir, request.Config.Tags)
	if err != nil {
		return nil, err
	}
	pkgs, err := packages.Load(&packages.Config{
		Context: ctx, Dir: dir, Mode: packages.LoadSyntax,
		BuildFlags: []string{"-tags=" + strings.Join(tags, ",")},
	}, patterns...)
	if err != nil {
		return nil, err
	}
	if len(pkgs) == 0 {
		return nil, fmt.Errorf("%s matches no packages; name some, or none to check the whole module", strings.Join(patterns, " "))
	}
	if broken := compileErrors(pkgs); len(broken) > 0 {
		return broken, nil
	}
	withKinds := slices.Concat([]string{everything}, request.Config.Packages, importedAPIs(pkgs))
	request.Config, err = request.Config.With(config.Values{"packages": withKinds}, dir)
	if err != nil {
		return nil, err
	}
	// That generator needs the same facts: names, subresources and rules.
	loaded, err := pipeline.Analyze(ctx, request, rbac.Generator)
	if err != nil {
		return nil, err
	}
	// A mistake in another module's API stops vet only if it leaves no model.
	isTolerable := func(d diag.Diagnostic) bool { return loaded.Model != nil && !request.Module.Owns(d.Pos.Filename) }
	if own := slices.DeleteFunc(loaded.Refusals, isTolerable); len(own) > 0 {
		return own, nil
	}
	request.Begin("vet")
	report := &diag.List{}
	graph, err := checker.Analyze([]*analysis.Analyzer{newAnalyzer(factsOf(loaded.Model), report)}, pkgs, nil)
	if err != nil {
		return nil, err
	}
	for _, action := range graph.Roots {
		if action.Err != nil {
			return nil, action.Err
		}
	}
	return request.Config.Policy().Apply(report.Sorted(), loaded.Silences), nil
}

func compileErrors(pkgs []*packages.Package) []diag.Diagnostic {
	const fix = "vet needs code that compiles, so run crdsmith generate and fix what go build reports"
	var inCode, fromGo []diag.Diagnostic
	for p := range packages.Postorder(pkgs) {
		if len(p.TypeErrors) > 0 {
			inCode = append(inCode, diag.New(diag.BadPackage, p.Fset.Position(p.TypeErrors[0].Pos), "%s; %s", p.TypeErrors[0].Msg, fix))
		} else if len(p.Errors) > 0 {
			fromGo = append(fromGo, diag.New(diag.BadPackage, token.Position{}, "%v; %s", p.Errors[0], fix))
		}
	}
	// The go command would add advice to "go get" a client that is not generated yet.
	if len(inCode) > 0 {
		return diag.Sorted(inCode)
	}
	return diag.Sorted(fromGo)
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
