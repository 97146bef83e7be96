package load

import (
	"go/types"

	"golang.org/x/tools/go/packages"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/cache"
)

// Check type-checks a part of a program's listing, or all of it, and returns the program of that part.
// Several parts may be checked and used side by side.
func (prog *Program) Check(listing *Listing) *Program {
	part := &Program{
		Listing:    listing,
		Roots:      onlyIn(prog.Roots, sets.New(listing.Roots...)),
		Broken:     prog.Broken,
		Vocabulary: prog.Vocabulary,
		inputs:     cache.Digests{},
		byTypes:    map[*types.Package]*Package{},
		whole:      prog,
	}
	prog.checkMu.Lock()
	defer prog.checkMu.Unlock()

	visible := sets.New[*packages.Package]()
	for _, p := range listing.All {
		visible.Insert(p.Loaded)
	}
	for _, p := range listing.All {
		prog.check(p.Loaded, visible)
		if p.checked {
			part.byTypes[p.Loaded.Types] = p
		}
	}
	if !part.Broken {
		part.setAsideDuplicates()
	}
	return part
}

// check goes through dependencies first, because a package is checked once
// and sees only those that are complete by then.
func (s *Shared) check(pkg *packages.Package, visible sets.Set[*packages.Package]) {
	if !s.unchecked[pkg] || !visible.Has(pkg) {
		return
	}
	delete(s.unchecked, pkg)
	for _, imported := range pkg.Imports {
		s.check(imported, visible)
	}
	s.Graph.TypeCheck(pkg)
}
