package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/breaking"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
)

// crdSite is a file or folder with CRDs, and the targets that write there.
type crdSite struct {
	path    string
	writers []*pipeline.Analysis
}

// CompareWithRevision returns the changes from the CRDs at a git revision to today's,
// in every place that a target writes or reads. Messages give paths relative to dir.
func CompareWithRevision(ctx context.Context, request pipeline.Request, revision, dir string) ([]diag.Diagnostic, error) {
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
		return nil, errors.New("none of the targets writes or reads CRDs; name another with --target")
	}

	var found []diag.Diagnostic
	for _, site := range sites {
		place := breaking.Place{Path: site.path}
		for _, other := range slices.Concat(allPaths, existing) {
			if other != site.path && load.Within(site.path, other) {
				place.Except = append(place.Except, other)
			}
		}
		old, err := breaking.ReadRevision(ctx, request.Module.Dir, revision, place)
		if err != nil {
			return nil, err
		}
		// The place's other CRDs are compared as they are on disk.
		current, err := breaking.Read(place)
		switch isMissing := errors.Is(err, fs.ErrNotExist); {
		case isMissing && len(old) == 0 && len(sites) == 1:
			return nil, fmt.Errorf("%s is neither here nor at %s; name the CRDs' folder with --crd-dir",
				diag.Relative(dir, site.path), revision)
		case err != nil && !isMissing:
			return nil, err
		}
		site.update(current, request)
		found = append(found, breaking.Compare(old, current, request.Targets[0].Config.Accept)...)
	}
	if len(sites) > 1 {
		found = diag.Sorted(found)
	}
	return found, nil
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

// update puts the CRDs of today's types in place of those on the disk.
func (s *crdSite) update(current breaking.Set, request pipeline.Request) {
	// Another target may have kinds of the same groups here.
	sharers := 0
	for _, target := range request.Targets {
		if target.Stored.Runs(crd.Generator.Name) && crdPath(target.Config) == s.path {
			sharers++
		}
	}
	for _, writer := range s.writers {
		settings := writer.Target.Config
		// Only a run over all the kinds that come here shows that one is gone.
		isDelimited := settings.Name != "" || len(settings.Exclude) > 0 || len(request.Module.Members) > 0
		isWhole := isDelimited && !request.NamesPackages && sharers <= len(s.writers)
		if isWhole || writer.Model.Program.Scope.WholeModule() && sharers <= 1 {
			current.Forget(writer.Model, func(held breaking.CRD) bool {
				isIn := func(place string) bool { return load.Within(place, held.Locate("", "").Filename) }
				return slices.ContainsFunc(settings.ExistingCRDs, isIn)
			})
		}
	}
	for _, writer := range s.writers {
		current.Add(writer.Model)
	}
}
