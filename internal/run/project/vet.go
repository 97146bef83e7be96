package project

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Vet checks the packages that patterns match in dir. Without any, it checks those of
// the chosen targets, or else all of the project's. Its error may be a diag.Diagnostic.
func Vet(ctx context.Context, request pipeline.Request, dir string, patterns []string) ([]diag.Diagnostic, error) {
	request.Begin("compile")
	pkgs, err := compile(ctx, request, dir, patterns)
	if err != nil {
		return nil, err
	}
	if broken := vet.CompileErrors(pkgs); len(broken) > 0 {
		return broken, nil
	}
	analyses, err := analyzeAll(ctx, request, vet.ImportedAPIs(pkgs))
	if err != nil {
		return nil, err
	}
	var refusals []diag.Diagnostic
	var silences []diag.Silence
	var models []*model.Model
	for _, loaded := range analyses {
		// A mistake in another module's API stops vet only if it leaves no model.
		isTolerable := func(d diag.Diagnostic) bool { return loaded.Model != nil && !request.Module.Owns(d.Pos.Filename) }
		refusals = append(refusals, slices.DeleteFunc(loaded.Refusals, isTolerable)...)
		silences = append(silences, loaded.Silences...)
		models = append(models, loaded.Model)
	}
	if len(refusals) > 0 {
		return diag.Sorted(refusals), nil
	}
	request.Begin("vet")
	models = slices.DeleteFunc(models, func(m *model.Model) bool { return m == nil })
	return request.Targets[0].Config.Policy().Apply(vet.Check(pkgs, models), silences), nil
}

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
	pkgs, err := vet.Compile(ctx, wanted)
	if err == nil && len(pkgs) == 0 {
		err = fmt.Errorf("%s matches no packages; name some, or none to check the whole module", cmp.Or(strings.Join(patterns, " "), "./..."))
	}
	return pkgs, err
}

// analyzeAll returns the models of all targets, since code may use any one's kinds. One
// more has the rest of the project, and the APIs that the code imports.
func analyzeAll(ctx context.Context, request pipeline.Request, imported []string) ([]*pipeline.Analysis, error) {
	rest, err := request.Targets[0].Config.With(config.Values{
		"packages": slices.Concat(request.Module.Everything(), imported),
		"exclude":  excludedByAll(request.Targets),
		// No target is known to write the CRDs of these packages, so the crd generator must not count as on.
		"only": []string{"deepcopy"},
	}, "")
	if err != nil {
		return nil, err
	}
	request.Targets = append(slices.Clone(request.Targets), pipeline.Target{Config: rest, Stored: rest})
	for i := range request.Targets {
		request.Targets[i].IsIdle = false
	}
	return pipeline.Analyze(ctx, request, pipeline.Interest{Markers: vet.Markers})
}

// excludedByAll returns the patterns that every target leaves out.
func excludedByAll(targets []pipeline.Target) []string {
	return slices.DeleteFunc(slices.Clone(targets[0].Config.Exclude), func(pattern string) bool {
		return slices.ContainsFunc(targets, func(target pipeline.Target) bool {
			return !slices.Contains(target.Config.Exclude, pattern)
		})
	})
}
