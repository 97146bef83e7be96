package schema

import (
	"go/token"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// markerUses remembers which of crdsmith's field markers took effect. A struct
// may serve several kinds, and one effective use is enough.
type markerUses struct {
	mu   sync.Mutex
	used map[*load.Marker]*markerUse
	// matchedEntries becomes Set.MatchedOverrides.
	matchedEntries []token.Position
}

type markerUse struct {
	effective bool
	// insideAtomic is the path of a node that is replaced whole.
	insideAtomic string
}

func (u *markerUses) update(m *load.Marker, change func(*markerUse)) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.used == nil {
		u.used = map[*load.Marker]*markerUse{}
	}
	if u.used[m] == nil {
		u.used[m] = &markerUse{}
	}
	change(u.used[m])
}

func (u *markerUses) record(m *load.Marker) { u.update(m, func(*markerUse) {}) }

func (u *markerUses) recordEntry(entry Override) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !slices.Contains(u.matchedEntries, entry.Pos) {
		u.matchedEntries = append(u.matchedEntries, entry.Pos)
	}
}

func (u *markerUses) recordMerge(m *load.Marker, atomicAncestor *Node) {
	u.update(m, func(use *markerUse) {
		if atomicAncestor == nil {
			use.effective = true
		} else if path := atomicAncestor.Path(); use.insideAtomic == "" || path < use.insideAtomic {
			use.insideAtomic = path
		}
	})
}

// conclude refuses the markers that no schema has used, and returns those that
// are smothered by an atomic node at every use.
func (u *markerUses) conclude(prog *load.Program, report *diag.List) map[*load.Marker]string {
	smothered := map[*load.Marker]string{}
	for _, p := range prog.Requested() {
		// In a partial run, the kinds that use a package of shared types may be elsewhere.
		seesAllUses := prog.Scope.WholeModule() || slices.ContainsFunc(p.Types, (*load.Type).IsKind)
		if !p.Owned || !seesAllUses {
			continue
		}
		for _, m := range p.Comments {
			switch use := u.used[m]; {
			case !m.IsParsed() || m.Def.IfUnused == "":
			case use == nil:
				report.Addf(diag.OwnMarker, m.Pos, "%s has no effect: %s", m.Text, m.Def.IfUnused)
			case !use.effective && use.insideAtomic != "":
				smothered[m] = use.insideAtomic
			}
		}
	}
	return smothered
}
