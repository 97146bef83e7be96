package schema

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// GoType returns the type that the node's value is decoded into, behind any pointers.
func (n *Node) GoType() types.Type { return load.Pointee(n.Wire.Go) }

// TypeDeclaredBy returns the wire type for one of the node's Types, with any type arguments filled in. For nil, it is nil.
func (n *Node) TypeDeclaredBy(declaration *load.Type) *wire.Type {
	t := n.Wire
	for declaration != nil && t != nil {
		if t.Declaration == declaration {
			return t
		}
		t = cmp.Or(t.Means(), t.Elem())
	}
	return nil
}

// HasOwnCodec reports whether code of the node's type or an option of its tag decides its JSON.
func (n *Node) HasOwnCodec() bool {
	t := n.Wire.Pointee()
	return t.EncodesItself() || t.Decodes || n.IsProperty() && n.Field.IsQuoted()
}

// TypeInGo returns the schema type of what encoding/json makes of the node, or "" if
// its declaration does not tell.
func (n *Node) TypeInGo() string {
	slice, isSlice := n.GoType().Underlying().(*types.Slice)
	switch {
	case n.HasOwnCodec():
		return ""
	case isSlice && types.Identical(slice.Elem().Underlying(), types.Typ[types.Byte]):
		return "string"
	}
	return jsonTypes[n.Wire.Pointee().Kind]
}

// IsBehindInlinedPointer reports whether a nil pointer leaves the field out, with its whole struct.
func (n *Node) IsBehindInlinedPointer() bool {
	for _, inlined := range n.Parent.Inlined {
		if inlined.Field.Type.Kind == wire.Pointer && slices.Contains(inlined.Types, n.Field.Owner) {
			return true
		}
	}
	return false
}

// TypeContradiction returns the Type marker that gives the node another type than it has in Go, or nil.
func (n *Node) TypeContradiction() *load.Marker {
	m := n.Markers().First(markers.SchemaType, markers.ItemsSchemaType)
	if m == nil || !n.Contradicts(fmt.Sprint(m.Value)) {
		return nil
	}
	return m
}

// Contradicts reports whether Go sends another JSON type for the node.
func (n *Node) Contradicts(stated string) bool {
	inGo := n.TypeInGo()
	// Go writes a whole float as an integer.
	return inGo != "" && stated != "" && stated != inGo && (stated != "integer" || inGo != "number")
}

// ConflictsWithItsType reports whether the marker of TypeContradiction stands on a field whose named type has a
// schema of its own. The schemas of the field and of the type then cannot be merged.
func (n *Node) ConflictsWithItsType() bool {
	m := n.TypeContradiction()
	return m != nil && m.Target() == markers.Field && !n.Opaque && len(n.Types) > 0
}
