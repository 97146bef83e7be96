package versions

import (
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// Renames returns what a migration needs to move managedFields from any version to any other.
func (k *Kind) Renames() []migrate.Renames {
	var all []migrate.Renames
	for _, from := range k.Versions {
		for _, to := range k.Versions {
			if from != to {
				all = append(all, migrate.Renames{From: from.Name, To: to.Name, Moves: from.Root.movesTo(to), IsComplete: !k.NeedsFunctions()})
			}
		}
	}
	return all
}

// movesTo lists each place that another version does not have under the same name in its parent's counterpart.
func (p *Place) movesTo(v *Version) []migrate.Move {
	var moves []migrate.Move
	p.Walk(func(inner *Place) {
		if inner.Parent == nil {
			return
		}
		other, around := inner.In(v), inner.Parent.In(v)
		from := inner.NamesFrom(p)
		switch {
		case other != nil && (other.Parent != around || other.Name != inner.Name):
			moves = append(moves, migrate.Move{From: from, To: other.NamesFrom(v.Root)})
		case around != nil && !inner.IsIn(v):
			moves = append(moves, migrate.Move{From: from})
		}
	})
	return moves
}
