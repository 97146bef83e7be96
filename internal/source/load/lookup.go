package load

import (
	"path"
	"slices"
	"strings"
)

// Root returns the root with an import path, or nil.
func (l *Listing) Root(importPath string) *Package {
	for _, p := range l.Roots {
		if p.Path == importPath {
			return p
		}
	}
	return nil
}

// PackageIn returns the listed package of a folder, or nil.
func (l *Listing) PackageIn(dir string) *Package {
	for _, p := range l.All {
		if p.Dir == dir {
			return p
		}
	}
	return nil
}

// WithImports returns the packages and all that they import, directly or not.
func (l *Listing) WithImports(pkgs ...*Package) map[*Package]bool {
	reached := map[*Package]bool{}
	var reach func(p *Package)
	reach = func(p *Package) {
		if reached[p] {
			return
		}
		reached[p] = true
		for _, imported := range p.Loaded.Imports {
			reach(l.byLoaded[imported])
		}
	}
	for _, p := range pkgs {
		reach(p)
	}
	return reached
}

// IsNamedAfterFolder reports whether a package is known to need no alias in an import. One of
// the user's that is not listed is a generated one.
func (l *Listing) IsNamedAfterFolder(importPath string) bool {
	byPath := func(p *Package, wanted string) int { return strings.Compare(p.Path, wanted) }
	if i, isListed := slices.BinarySearchFunc(l.All, importPath, byPath); isListed && l.All[i].Name != "" {
		return l.All[i].Name == path.Base(importPath)
	}
	_, isOwn := l.Module.DirOf(importPath)
	return isOwn
}

// Requested returns the packages that the run's patterns match.
func (l *Listing) Requested() []*Package {
	return slices.DeleteFunc(slices.Clone(l.Roots), func(p *Package) bool { return p.Role != Requested })
}
