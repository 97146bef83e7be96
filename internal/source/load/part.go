package load

import (
	"go/types"
	"maps"
	"path/filepath"

	"golang.org/x/tools/go/packages"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/cache"
)

// Part returns a view of the listing with only some of its roots, and of its other packages only the visible ones.
// Each package keeps its role.
func (l *Listing) Part(roots, visible sets.Set[*Package]) *Listing {
	part := *l
	part.Roots, part.All = within(l.Roots, roots), within(l.All, visible)
	return &part
}

func within(all []*Package, set sets.Set[*Package]) []*Package {
	var kept []*Package
	for _, p := range all {
		if set.Has(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// Check type-checks a part of a program's listing, or all of it, and returns the program of that part.
// Several parts may be checked and used side by side.
func (prog *Program) Check(listing *Listing) *Program {
	part := &Program{
		Listing:    listing,
		Roots:      within(prog.Roots, sets.New(listing.Roots...)),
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

// Inputs returns the digest of every file that a part has been made from so far. Those are the files that
// were read for it, and those of the whole program that lie in its packages.
func (prog *Program) Inputs() cache.Digests {
	dirs := sets.New[string]()
	for _, p := range prog.All {
		dirs.Insert(p.Dir)
	}
	inputs := prog.ownInputs()
	for path, digest := range prog.whole.ownInputs() {
		if dirs.Has(filepath.Dir(path)) || path == prog.lock.Path {
			inputs[path] = digest
		}
	}
	return inputs
}

func (prog *Program) ownInputs() cache.Digests {
	prog.inputsMu.Lock()
	defer prog.inputsMu.Unlock()
	return maps.Clone(prog.inputs)
}
