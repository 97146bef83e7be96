package schema

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/markers"
)

// editing are the field markers that edit acts on.
var editing = []*markers.Definition{
	markers.Override, markers.StructType, markers.FeatureGate, markers.UnionMember, markers.UnionDiscriminator,
}

// mayEdit reports whether edit has anything to do. If not, the schema keeps sharing its structs with other
// schemas, which saves every later stage most of its work.
func (b *builder) mayEdit(v *Version, root *Node) bool {
	isForKind := func(entry Override) bool { return entry.IsFor(v.CRD.Object.Spec.Group, v.Name, v.Type.Name) }
	isEditing := func(field *wire.Field) bool { return field.Markers.Has(editing...) }
	found := b.prog.Vocabulary.HasCustom() || slices.ContainsFunc(b.options.Overrides, isForKind) ||
		b.options.DropImportedDescriptions || b.options.MaxDescLen != nil
	root.Walk(func(n *Node) {
		found = found || n.IsProperty() && isEditing(n.Field) || settledDefault(n) != nil ||
			slices.ContainsFunc(n.Inlined, func(inlined Inlined) bool { return isEditing(inlined.Field) })
	})
	return found
}

// edit gives a version a schema of its own, and changes single uses of a type in it.
func (b *builder) edit(v *Version, root *Node) {
	root.Schema = root.Schema.DeepCopy()
	root.reload()

	b.applyOverrides(v, root)
	b.applyUnions(root)
	b.applyRemovals(root)
	root.Walk(settleEmptyLists)
	if b.options.DropImportedDescriptions {
		dropImportedDescriptions(root)
	}
	root.store()
}

// store copies the children's schemas back into their parents' maps.
func (n *Node) store() {
	for _, child := range n.Children {
		child.store()
		if _, hasPlace := n.Schema.Properties[child.Name]; hasPlace {
			n.Schema.Properties[child.Name] = *child.Schema
		}
	}
}

// reload makes the children follow an edit of their parent's schema.
func (n *Node) reload() {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool {
		schema, found := n.Schema.Properties[child.Name]
		items, values := n.Schema.Items, n.Schema.AdditionalProperties
		switch {
		case found:
			child.Schema = &schema
		case child.Name == Element && items != nil && items.Schema != nil:
			child.Schema = items.Schema
		case child.Name == Element && values != nil && values.Schema != nil:
			child.Schema = values.Schema
		default:
			return true
		}
		child.reload()
		return false
	})
}
