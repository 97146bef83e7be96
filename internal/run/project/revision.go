package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// CompareWithRevision returns the changes from the CRDs at a git revision to today's,
// in every place that a target writes or reads.
func (p *Project) CompareWithRevision(
	ctx context.Context, request pipeline.Request, revisionName string,
) ([]diag.Diagnostic, error) {
	var existing, allPaths []string
	request.Targets = slices.Clone(request.Targets)
	for i, target := range request.Targets {
		if !target.IsIdle {
			existing = append(existing, target.Config.ExistingCRDs...)
		}
		if writesCRDs(target.Config) {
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

	revision, err := breaking.OpenRevision(ctx, request.Module.Dir, revisionName)
	if err != nil {
		return nil, err
	}
	then, err := p.stateAt(ctx, revision, request.Module)
	if err != nil {
		return nil, err
	}
	former := slices.Concat(then.existing, then.written)
	own := ownership{oldLock: then.lock, existing: slices.Concat(existing, then.existing)}
	if own.currentLock, err = lock.Read(request.Module); err != nil {
		own.currentLock = lock.New() // generate reports it
	}
	todays := len(sites)
	for _, path := range former {
		if !slices.Contains(allPaths, path) && !slices.ContainsFunc(sites, func(site *crdSite) bool { return site.path == path }) {
			sites = append(sites, &crdSite{path: path, isFormer: true})
		}
	}
	for _, site := range sites {
		if err := site.read(ctx, revision, own, slices.Concat(allPaths, existing, former)); err != nil {
			return nil, err
		}
		site.update(request, own.currentLock)
		if site.isFormer && !request.NamesPackages {
			site.dropAbandoned(sites, own.currentLock)
		}
	}
	own.dropForeign(sites)
	followMoves(sites)
	if first := sites[0]; todays == 1 && first.isMissing && len(first.old) == 0 {
		return nil, fmt.Errorf("%s is neither here nor at %s; set crd-dir in crdsmith.yaml to the CRDs' folder",
			diag.Relative(p.Dir, first.path), revisionName)
	}

	found := p.allowForGoBounds(ctx, revision, sites)
	accepted := breaking.Accept(p.Config.Accept)
	hasEverySite := len(p.invocation.Targets) == 0 && !p.Config.MovesOutput(p.stored)
	for _, site := range sites {
		if !site.isFormer || hasEverySite {
			found = append(found, breaking.Compare(site.old, site.current, accepted)...)
		}
	}
	if len(sites) > 1 {
		found = diag.Sorted(found)
	}
	// A run over some packages or targets leaves out changes even of the CRDs that it has read.
	if hasEverySite && !request.NamesPackages {
		found = append(found, accepted.Unused(true)...)
	}
	return found, nil
}

// formerState is what a revision's config and lock say of CRDs.
type formerState struct {
	existing, written []string
	lock              *lock.Lock
}

func (p *Project) stateAt(ctx context.Context, revision *breaking.Revision, module load.Module) (formerState, error) {
	configText, configErr := revision.File(ctx, p.configPath)
	lockText, lockErr := revision.File(ctx, lock.Path(module))
	if err := errors.Join(configErr, lockErr); err != nil {
		return formerState{}, err
	}
	// What can be read of files with mistakes is enough here.
	state := formerState{lock: lock.New()}
	if stored, err := lock.Parse(module, lockText); err == nil {
		state.lock = stored
	}
	old, _ := Catalog.Parse(p.configPath, configText)
	for _, c := range old.At(module.Dir).Each() {
		state.existing = append(state.existing, c.ExistingCRDs...)
		if c.Runs(crd.Generator.Name) {
			state.written = append(state.written, crdPath(c))
		}
	}
	isOutside := func(path string) bool { return !load.Within(cmp.Or(p.Repository(), module.Dir), path) }
	state.existing = slices.DeleteFunc(state.existing, isOutside)
	state.written = slices.DeleteFunc(state.written, isOutside)
	return state, nil
}

func crdPath(c *config.Config) string { return config.Get[gen.CRDPlace](c).Path() }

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
		analyses, err := pipeline.Analyze(ctx, request, pipeline.InterestOf(crd.Generator))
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
