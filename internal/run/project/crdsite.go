package project

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// crdSite is a file or folder with CRDs, and the targets that write there.
type crdSite struct {
	path    string
	writers []*pipeline.CRDSet
	// isFormer says that only the revision's config names the site.
	isFormer bool

	old, onDisk, current breaking.Set
	isMissing            bool
}

func (s *crdSite) read(ctx context.Context, past *pastCRDs) (err error) {
	old, err := past.at(ctx, s.path)
	if err != nil {
		return err
	}
	s.old = maps.Clone(old)
	s.onDisk, err = breaking.Read(past.place(s.path, past.own.currentLock))
	if s.isMissing = errors.Is(err, fs.ErrNotExist); s.isMissing {
		return nil
	}
	return err
}

// followMoves handles a CRD that has moved from one site to another. The CRD is compared with its old self
// from the former site, and does not count as removed there.
func followMoves(sites []*crdSite) {
	for _, site := range sites {
		for name := range site.current {
			if _, wasHere := site.old[name]; wasHere {
				continue
			}
			for _, other := range sites {
				before, wasThere := other.old[name]
				if _, isFound := site.old[name]; wasThere && !isFound {
					site.old[name] = before
				}
				if _, stays := other.current[name]; !stays {
					delete(other.old, name)
				}
			}
		}
	}
}

// update puts the CRDs of today's types in place of those on the disk. The rest are
// compared as they are there.
func (s *crdSite) update(request pipeline.Request, stored *lock.Lock) {
	s.current = maps.Clone(s.onDisk)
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
		if isWhole || writer.Listing.Scope.WholeModule() && sharers <= 1 {
			s.dropRemadeBy(writer, stored)
		}
	}
	for _, writer := range s.writers {
		s.current.Add(writer.Whole)
		for _, brief := range writer.Omitted {
			if isCompared(brief) {
				s.current.AddUnchanged(s.old[brief.Name])
			}
		}
	}
}

// dropAbandoned takes out the files that stay behind in a place which the config has left. If
// today's types give such a CRD to no other site, it is gone.
func (s *crdSite) dropAbandoned(all []*crdSite, stored *lock.Lock) {
	for _, other := range all {
		for _, writer := range other.writers {
			s.dropRemadeBy(writer, stored)
		}
	}
}

func (s *crdSite) dropRemadeBy(writer *pipeline.CRDSet, stored *lock.Lock) {
	maps.DeleteFunc(s.current, func(_ string, held breaking.CRD) bool { return isRemadeBy(writer, held, stored) })
}

// isRemadeBy reports whether generate would replace or delete a CRD's file in a run over all of a
// target's kinds. If today's types then lack the CRD, it is gone.
func isRemadeBy(writer *pipeline.CRDSet, held breaking.CRD, stored *lock.Lock) bool {
	path := held.Locate("", "").Filename
	if slices.ContainsFunc(writer.Target.Config.ExistingCRDs, func(place string) bool { return load.Within(place, path) }) {
		return false
	}
	if isIncluded(writer.Target.Config, held.Name) {
		return false
	}
	isOfGroup := slices.Contains(writer.Groups, held.Spec.Group)
	sources, isListed := stored.Outputs[path]
	if !isListed {
		return len(stored.Outputs) == 0 && isOfGroup
	}
	// The lock still knows the packages of a group that has been renamed or deleted.
	isInReach := func(source string) bool {
		return writer.Listing.Scope.Requests(source) || writer.Listing.IsGone(source)
	}
	return isOfGroup || slices.ContainsFunc(sources, isInReach)
}

// isIncluded reports whether a CRD comes from crd-include. generate reports a file that cannot be read.
func isIncluded(c *config.Config, name string) bool {
	included := crdfile.Set{}
	for _, path := range config.Get[gen.CRDPlace](c).Include {
		_ = manifest.Walk(path, included.Add)
	}
	_, isThere := included[name]
	return isThere
}
