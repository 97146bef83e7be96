package pipeline

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// A role gets no more than it was asked to hold, so its packages follow a rule of their own.
//
// Any other file keeps each package that it was once made from, and gains those that a command names.
// A role does neither. It comes from the config's packages, less the excluded ones. The exception is a
// command whose flag gives the role a name or a place: that role is the command's own, and comes from the
// packages that the command names.

// definesRole reports whether the command names the packages of one of a generator's roles.
func (r *run) definesRole(g *gen.Generator, nameKey string) bool {
	isAboutRole := func(key string) bool { return key == nameKey || slices.Contains(g.RolePlaceKeys, key) }
	return r.NamesPackages && slices.ContainsFunc(r.GivenKeys, isAboutRole)
}

// roleCovers returns a test for a package that a role was once made from: may the package still add to that role?
func (r *run) roleCovers(g *gen.Generator, nameKey string) func(importPath string) bool {
	patterns := r.Stored.Patterns(r.Module.Dir)
	if r.definesRole(g, nameKey) {
		patterns = r.Config.Patterns(r.Module.Dir)
	}
	return func(importPath string) bool {
		return r.Module.Covers(patterns, importPath) && !r.Module.Covers(r.Config.Exclude, importPath)
	}
}

// markersOfProjectRoles returns the markers that make roles, or nil if the command defines every role that it writes.
func (r *run) markersOfProjectRoles() []*markers.Definition {
	isProjectRole := func(place ownership.Place) bool {
		return place.Runs && place.IsRole && !r.definesRole(r.generatorOf(place), place.NameKey)
	}
	if !slices.ContainsFunc(r.places, isProjectRole) {
		return nil
	}
	return []*markers.Definition{markers.KubebuilderRBAC, markers.RBAC}
}

// roleRoots returns the packages whose markers go into one of a generator's roles.
func (a *analysis) roleRoots(g *gen.Generator, nameKey string) []*load.Package {
	isMatched, covers := a.prog.Scope.IsInWhole, a.run.roleCovers(g, nameKey)
	if a.run.definesRole(g, nameKey) {
		isMatched = a.prog.Scope.Requests
	}
	return slices.DeleteFunc(slices.Clone(a.prog.Roots), func(p *load.Package) bool {
		isOnlyRecorded := slices.Contains(a.run.history.Recorded[g.Name], p.Path) && covers(p.Path)
		return !isMatched(p.Path) && !isOnlyRecorded
	})
}
