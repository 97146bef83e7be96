package project

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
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
	openPast := sync.OnceValues(func() (*pastCRDs, error) { return p.openPast(ctx, revisionName, request.Module, allPaths, existing) })
	sites, refusals, err := sitesOf(ctx, request, existing, func(target pipeline.Target, today pipeline.Brief) bool {
		// An error is reported below, after any in the types.
		past, err := openPast()
		return err == nil && isCompared(today) && past.differsFrom(ctx, crdPath(target.Config), today)
	})
	if err != nil || len(refusals) > 0 {
		return refusals, err
	}
	if len(sites) == 0 {
		return nil, errors.New("no target of this run writes or reads CRDs, so there is nothing to compare")
	}

	past, err := openPast()
	if err != nil {
		return nil, err
	}
	own := past.own
	todays := len(sites)
	for _, path := range past.former {
		if !slices.Contains(allPaths, path) && !slices.ContainsFunc(sites, func(site *crdSite) bool { return site.path == path }) {
			sites = append(sites, &crdSite{path: path, isFormer: true})
		}
	}
	for _, site := range sites {
		if err := site.read(ctx, past); err != nil {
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

	found := p.allowForGoBounds(ctx, past.revision, sites)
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

func crdPath(c *config.Config) string { return config.Get[gen.CRDPlace](c).Path() }

func isCompared(crd pipeline.Brief) bool { return crd.IsRequested && crd.Origin == schema.FromMarkers }

func sitesOf(
	ctx context.Context, request pipeline.Request, existing []string, hasChanged func(pipeline.Target, pipeline.Brief) bool,
) ([]*crdSite, []diag.Diagnostic, error) {
	var sites []*crdSite
	siteAt := func(path string) *crdSite {
		if i := slices.IndexFunc(sites, func(site *crdSite) bool { return site.path == path }); i >= 0 {
			return sites[i]
		}
		sites = append(sites, &crdSite{path: path})
		return sites[len(sites)-1]
	}
	var refusals []diag.Diagnostic
	if hasActiveTarget(request) {
		query := pipeline.Query{Interest: pipeline.InterestOf(crd.Generator), Needs: hasChanged, WantsDigests: true}
		byTarget, err := pipeline.FindCRDs(ctx, request, query)
		if err != nil {
			return nil, nil, err
		}
		for _, ofTarget := range byTarget {
			refusals = append(refusals, ofTarget.Refusals...)
			site := siteAt(crdPath(ofTarget.Target.Config))
			site.writers = append(site.writers, ofTarget)
		}
	}
	for _, path := range existing {
		siteAt(path)
	}
	return sites, diag.Sorted(refusals), nil
}
