package schema

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// marked is one use of a field with a marker.
type marked struct {
	marker *load.Marker
	node   *Node
	depth  int
}

// findMarked returns the uses of a field marker below n that one JSON path can
// name, in field order.
func findMarked(n *Node, definition *markers.Definition) []marked {
	var found []marked
	var visit func(n *Node, depth int)
	visit = func(n *Node, depth int) {
		for _, child := range n.Children {
			if child.IsProperty() {
				for _, m := range child.Field.Markers.All(definition) {
					found = append(found, marked{m, child, depth})
				}
				visit(child, depth+1)
			}
		}
	}
	if n != nil {
		visit(n, 0)
	}
	return found
}

// shallowest picks the use nearest the root, since a deeper one belongs to an
// embedded template. It reports a tie.
func (b *builder) shallowest(uses []marked) *marked {
	var best *marked
	for i, use := range uses {
		if best == nil || use.depth < best.depth {
			best = &uses[i]
		}
	}
	for _, use := range uses {
		if use.depth == best.depth && use.node != best.node {
			b.uses.record(use.marker)
			b.report.Addf(diag.OwnMarker, use.marker.Pos,
				"%s is on both %s (%s) and %s; keep it on one field, in a struct that the kind uses once",
				use.marker.Text, best.node.Path(), diag.Nearby(use.marker.Pos, best.marker.Pos), use.node.Path())
		}
	}
	return best
}
