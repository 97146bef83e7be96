package schema

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

// applyCustomMarkers runs the markers that were defined through the Go API.
func (b *builder) applyCustomMarkers(n *Node) {
	if !b.prog.Vocabulary.HasCustom() {
		return
	}
	// The field's come first in the list and must win.
	all := n.Markers()
	for _, ofField := range []bool{false, true} {
		for _, m := range all {
			editor, isCustom := m.Value.(markers.SchemaEditor)
			if !isCustom || ofField != (n.IsProperty() && m.Node == n.Field.Node) {
				continue
			}
			n.store()
			if err := editor.EditSchema(n.Schema); err != nil {
				b.faultf(diag.InvalidMarker, m.Pos, "%s: %v", m.Text, err)
			}
			n.reload()
		}
	}
}
