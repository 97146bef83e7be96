package project

import (
	"context"
	"errors"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// OnlyNewSince returns those of lint's findings that a git revision does not have. It runs lint on a copy of the revision.
func (p *Project) OnlyNewSince(ctx context.Context, revisionName string, found []diag.Diagnostic) ([]diag.Diagnostic, error) {
	revision, err := breaking.OpenRevision(ctx, p.Root(), revisionName)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	placeOf, removeCopy, err := checkOut(ctx, revision)
	if err != nil {
		return nil, err
	}
	defer removeCopy()

	old, problem := p.lintCopy(ctx, placeOf)
	fileToday := func(path string) string { return filepath.Join(p.Root(), diag.Relative(placeOf(p.Root()), path)) }
	found = lint.NewBaseline(old, fileToday).OnlyNew(found)
	if i := slices.IndexFunc(old, diag.Diagnostic.IsFatal); problem == nil && i >= 0 {
		old[i].Pos.Filename = diag.Relative(p.Dir, fileToday(old[i].Pos.Filename))
		problem = old[i]
	}
	if problem != nil && len(found) > 0 {
		found = append(found, diag.New(lint.UnknownBaseline, token.Position{},
			"%s cannot be checked in full, so some of its findings may count as new: %s",
			revisionName, strings.ReplaceAll(problem.Error(), placeOf(p.Root()), p.Root())))
	}
	return found, ctx.Err()
}

// checkOut copies a revision into a temporary folder. placeOf turns one of today's paths into its path in that copy.
func checkOut(ctx context.Context, revision *breaking.Revision) (placeOf func(string) string, removeCopy func(), err error) {
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return nil, nil, err
	}
	removeCopy = func() { _ = os.RemoveAll(scratch) }
	if placeOf, err = revision.CheckOut(ctx, scratch); err != nil {
		removeCopy()
		return nil, nil, err
	}
	return placeOf, removeCopy, nil
}

// lintCopy returns every finding in a copy of the project, whatever severity the copy's config gives it.
func (p *Project) lintCopy(ctx context.Context, placeOf func(string) string) ([]diag.Diagnostic, error) {
	then := Invocation{Dir: placeOf(p.Dir), Given: maps.Clone(p.invocation.Given)}
	maps.Copy(then.Given, config.Values{"no-cache": true, "pedantic": true, "strict": false, "rules": map[string]diag.Severity{}})
	// The code of a package that is new may have come from any other.
	isNew := func(pattern string) bool {
		return filepath.IsAbs(pattern) || strings.HasPrefix(pattern, ".") && !disk.Exists(filepath.Join(then.Dir, strings.TrimSuffix(pattern, "...")))
	}
	if patterns, _ := then.Given["packages"].([]string); slices.ContainsFunc(patterns, isNew) {
		delete(then.Given, "packages")
	}
	if err := os.MkdirAll(then.Dir, 0o700); err != nil {
		return nil, err
	}
	if disk.Exists(p.configPath) {
		var err error
		if then.ConfigFile, err = p.configInCopy(placeOf); err != nil {
			return nil, err
		}
	}

	old, err := Open(then)
	if err != nil {
		return nil, err
	}
	if len(old.Problems) > 0 {
		return old.Problems, nil
	}
	request, err := old.Request()
	if err != nil {
		return nil, err
	}
	request.OnlyChecks = true
	result, err := pipeline.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	return result.Diagnostics, nil
}

// configInCopy gives today's config to a revision from before there was one.
func (p *Project) configInCopy(placeOf func(string) string) (path string, err error) {
	if !load.Within(p.Repository(), p.configPath) {
		return p.configPath, nil
	}
	if path = placeOf(p.configPath); disk.Exists(path) {
		return path, nil
	}
	content, err := os.ReadFile(p.configPath)
	return path, errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600))
}
