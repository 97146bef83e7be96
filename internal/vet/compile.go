package vet

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// compile loads the code to check, with one go command for each module.
func compile(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]*packages.Package, error) {
	active := slices.DeleteFunc(slices.Clone(request.Targets), func(target pipeline.Target) bool { return target.IsIdle })
	wanted := load.Request{Module: request.Module, Excluded: excludedByAll(active), Report: &diag.List{}}
	for _, target := range active {
		wanted.Tags = append(wanted.Tags, target.Config.Tags...)
		wanted.Patterns = append(wanted.Patterns, target.Config.Patterns(request.Module.Dir)...)
	}
	switch {
	case len(patterns) > 0:
		named, err := active[0].Config.With(config.Values{"packages": patterns}, dir)
		if err != nil {
			return nil, err
		}
		wanted.Patterns = named.Packages
	case len(active) == len(request.Targets):
		wanted.Patterns = request.Module.Everything()
	}
	var err error
	if wanted.Tags, err = load.BuildTags(ctx, request.Module.GoDir(), wanted.Tags); err != nil {
		return nil, err
	}
	byModule, err := load.Match(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if refusals := wanted.Report.Sorted(); len(refusals) > 0 {
		return nil, refusals[0]
	}

	settings := packages.Config{
		Context: ctx, Mode: packages.LoadSyntax, Fset: token.NewFileSet(),
		BuildFlags: []string{"-tags=" + strings.Join(wanted.Tags, ",")},
	}
	var all []*packages.Package
	for _, moduleDir := range slices.Sorted(maps.Keys(byModule)) {
		settings.Dir = moduleDir
		pkgs, err := packages.Load(&settings, byModule[moduleDir]...)
		if err != nil {
			return nil, err
		}
		all = append(all, pkgs...)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s matches no packages; name some, or none to check the whole module",
			cmp.Or(strings.Join(patterns, " "), "./..."))
	}
	return all, nil
}

// excludedByAll returns the patterns that every target leaves out.
func excludedByAll(targets []pipeline.Target) []string {
	return slices.DeleteFunc(slices.Clone(targets[0].Config.Exclude), func(pattern string) bool {
		return slices.ContainsFunc(targets, func(target pipeline.Target) bool {
			return !slices.Contains(target.Config.Exclude, pattern)
		})
	})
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
