package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/breaking"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// CompareWithRevision returns the changes from the CRDs at a git revision to today's,
// in every place that a target writes or reads.
func (p *Project) CompareWithRevision(
	ctx context.Context, request pipeline.Request, revision string,
) ([]diag.Diagnostic, error) {
	var existing, allPaths []string
	request.Targets = slices.Clone(request.Targets)
	for i, target := range request.Targets {
		if !target.IsIdle {
			existing = append(existing, target.Config.ExistingCRDs...)
		}
		// A project without targets may leave its CRDs to another command, and still want this one.
		isAllThereIs := target.Config.Name == "" && len(existing) == 0
		if target.Config.Runs(crd.Generator.Name) || isAllThereIs {
			allPaths = append(allPaths, crdPath(target.Config))
		} else {
			request.Targets[i].IsIdle = true
		}
	}
	sites, refusals, err := sitesOf(ctx, request, existing)
	if err != nil || len(refusals) > 0 {
		return refusals, err
	}
	if len(sites) == 0 {
		return nil, errors.New("no target of this run writes or reads CRDs, so there is nothing to compare")
	}

	former, err := formerPaths(ctx, request.Module.Dir, revision, p.configPath)
	if err != nil {
		return nil, err
	}
	todays := len(sites)
	for _, path := range former {
		if !slices.Contains(allPaths, path) && !slices.ContainsFunc(sites, func(site *crdSite) bool { return site.path == path }) {
			sites = append(sites, &crdSite{path: path, isFormer: true})
		}
	}
	for _, site := range sites {
		if err := site.read(ctx, request, revision, slices.Concat(allPaths, existing, former)); err != nil {
			return nil, err
		}
	}
	followMoves(sites)
	if first := sites[0]; todays == 1 && first.isMissing && len(first.old) == 0 {
		return nil, fmt.Errorf("%s is neither here nor at %s; name the CRDs' folder with --crd-dir",
			diag.Relative(p.Dir, first.path), revision)
	}

	var found []diag.Diagnostic
	for _, site := range sites {
		if !site.isFormer || len(p.invocation.Targets) == 0 && !p.Config.MovesOutput(p.stored) {
			found = append(found, breaking.Compare(site.old, site.current, p.Config.Accept)...)
		}
	}
	if len(sites) > 1 {
		found = diag.Sorted(found)
	}
	return found, nil
}

// formerPaths returns the places of CRDs by the config of a revision.
func formerPaths(ctx context.Context, root, revision, configPath string) ([]string, error) {
	content, err := breaking.FileAt(ctx, root, revision, configPath)
	// What can be read of a config with mistakes is enough here.
	old, _ := Catalog.Parse(configPath, content)
	var paths []string
	for _, c := range old.At(root).Each() {
		paths = append(paths, c.ExistingCRDs...)
		if c.Runs(crd.Generator.Name) {
			paths = append(paths, crdPath(c))
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !load.Within(root, path) }), err
}

func crdPath(c *config.Config) string {
	output := config.Get[struct {
		Dir  string `key:"crd-dir"`
		File string `key:"crd-file"`
	}](c)
	return cmp.Or(output.File, output.Dir)
}

func sitesOf(ctx context.Context, request pipeline.Request, existing []string) ([]*crdSite, []diag.Diagnostic, error) {
	var sites []*crdSite
	siteAt := func(path string) *crdSite {
		if i := slices.IndexFunc(sites, func(site *crdSite) bool { return site.path == path }); i >= 0 {
			return sites[i]
		}
		sites = append(sites, &crdSite{path: path})
		return sites[len(sites)-1]
	}
	var refusals []diag.Diagnostic
	if slices.ContainsFunc(request.Targets, func(target pipeline.Target) bool { return !target.IsIdle }) {
		analyses, err := pipeline.Analyze(ctx, request, crd.Generator)
		if err != nil {
			return nil, nil, err
		}
		for _, analysis := range analyses {
			refusals = append(refusals, analysis.Refusals...)
			site := siteAt(crdPath(analysis.Target.Config))
			site.writers = append(site.writers, analysis)
		}
	}
	for _, path := range existing {
		siteAt(path)
	}
	return sites, diag.Sorted(refusals), nil
}
