package schema

import (
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// reportConflict finds the markers behind two JSON types that the parts of one node state.
func (b *builder) reportConflict(root *Node, conflict []string) {
	isExplained := false
	root.Walk(func(n *Node) {
		if inlined := n.inlinedScalar(); inlined != nil {
			isExplained = true
			b.faultf(diag.InvalidMarker, inlined.Pos, "%s is no JSON object, so no schema can inline it into %s; "+
				"use %[1]s itself as the field's type", inlined.Name, inlined.Owner.Name)
		}
		m := n.TypeContradiction()
		if !n.ConflictsWithItsType() || !m.Package.TakesBlame() {
			return
		}
		isExplained = true
		b.faultf(diag.InvalidMarker, m.Pos, "%s contradicts the schema of %s, which is a JSON %s; remove the marker, "+
			"or add +kubebuilder:validation:Schemaless and give the type a MarshalJSON", m.Text, n.Types[0].Name, n.TypeInGo())
	})
	if isExplained {
		return
	}
	// A type with its own JSON has no Go type to go by, but the conflict has the marker's value.
	pos := root.Types[0].Pos
	root.Walk(func(n *Node) {
		m := n.Markers().First(markers.SchemaType)
		isOnOwnCodec := m != nil && m.Target() == markers.Field && n.HasOwnCodec()
		if isOnOwnCodec && m.Package.TakesBlame() && slices.Contains(conflict, fmt.Sprint(m.Value)) {
			pos = m.Pos
		}
	})
	b.faultf(diag.InvalidMarker, pos, "one value would be both %s and %s; a +kubebuilder:validation:Type marker contradicts its field's Go type, "+
		"so remove it, or add +kubebuilder:validation:Schemaless to that field", conflict[0], conflict[1])
}

// inlinedScalar returns the user's field that inlines a type such as metav1.Time into the node's struct, or nil.
func (n *Node) inlinedScalar() *wire.Field {
	for _, inlined := range n.Inlined {
		field := inlined.Field
		isScalar := slices.ContainsFunc([]string{"Time", "MicroTime", "Duration"}, func(name string) bool { return field.Type.Is(load.MetaV1, name) })
		if isScalar && field.Owner.Package.TakesBlame() {
			return field
		}
	}
	return nil
}
