package load

import (
	"maps"
	"path/filepath"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/cache"
)

// Part returns a view of the listing with only some of its roots, and of its other packages only the visible ones.
// Each package keeps its role.
func (l *Listing) Part(roots, visible sets.Set[*Package]) *Listing {
	part := *l
	part.Roots, part.All = onlyIn(l.Roots, roots), onlyIn(l.All, visible)
	return &part
}

func onlyIn(all []*Package, set sets.Set[*Package]) []*Package {
	var kept []*Package
	for _, p := range all {
		if set.Has(p) {
			kept = append(kept, p)
		}
	}
	return kept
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
