package schema

import (
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// markerUses remembers which of crdsmith's field markers took effect. A struct
// may serve several kinds, and one effective use is enough.
type markerUses struct {
	mu   sync.Mutex
	used map[*load.Marker]*markerUse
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

func (u *markerUses) recordMerge(m *load.Marker, atomicAncestor *Node) {
	u.update(m, func(use *markerUse) {
		if atomicAncestor == nil {
			use.effective = true
		} else if path := atomicAncestor.Path(); use.insideAtomic == "" || path < use.insideAtomic {
			use.insideAtomic = path
		}
	})
}

var unusedBecause = map[string]string{
	vocab.StructTypeName:    "no kind's schema has this field; use its struct in a kind, or remove the marker",
	vocab.OverrideName:      "no kind's schema has this field; use its struct in a kind, or remove the marker",
	vocab.ColumnName:        "no kind has this field outside lists and maps; move the marker to a field that a kind has once",
	vocab.ScaleReplicasName: "a kind needs it on one integer under spec and one under status, outside lists and maps; add the other, or remove this one",
	vocab.ScaleSelectorName: "no kind with +crdsmith:scale:replicas has this field under spec or status; add those markers, or remove this one",
}

func (u *markerUses) reportUnused(prog *load.Program, report *diag.List) {
	for _, p := range prog.Roots {
		// In a partial run, the kinds that use a package of shared types may be elsewhere.
		hasKinds := slices.ContainsFunc(p.Types, func(t *load.Type) bool { return p.Checked() && t.Embeds("ObjectMeta") != nil })
		if !p.InRun() || !p.Owned || !hasKinds && !prog.Scope.WholeModule() {
			continue
		}
		for _, m := range p.Comments {
			switch use := u.used[m]; {
			case m.Err != nil || unusedBecause[m.Name] == "":
			case use == nil:
				report.Addf(diag.OwnMarker, m.Pos, "%s has no effect: %s", m.Text, unusedBecause[m.Name])
			case !use.effective && use.insideAtomic != "":
				report.Addf(diag.OverriddenMarker, m.Pos,
					"%s lets no field managers share anything, because %s is atomic and is replaced whole; make that granular, or a list of type map", m.Text, use.insideAtomic)
			}
		}
	}
}
