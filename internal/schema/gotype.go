package schema

import (
	"fmt"
	"go/types"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// GoType returns the type that the node's value is decoded into, behind any pointers.
func (n *Node) GoType() types.Type {
	switch {
	case n.Parent == nil:
		return n.Types[0].Go()
	case n.IsProperty():
		return load.Pointee(n.Field.Go())
	}
	if container, hasElements := n.Parent.GoType().Underlying().(interface{ Elem() types.Type }); hasElements {
		return load.Pointee(container.Elem())
	}
	return types.Typ[types.Invalid]
}

// HasOwnCodec reports whether code of the node's type or an option of its tag decides its JSON.
func (n *Node) HasOwnCodec() bool {
	for _, method := range []string{"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText"} {
		if load.HasMethod(n.GoType(), method) {
			return true
		}
	}
	return n.IsProperty() && n.Field.JSON.Has("string")
}

// TypeInGo returns the schema type of what encoding/json makes of the node, or "" if
// its declaration does not tell.
func (n *Node) TypeInGo() string {
	if n.HasOwnCodec() {
		return ""
	}
	switch t := n.GoType().Underlying().(type) {
	case *types.Struct, *types.Map:
		return "object"
	case *types.Array:
		return "array"
	case *types.Slice:
		if types.Identical(t.Elem().Underlying(), types.Typ[types.Byte]) {
			return "string"
		}
		return "array"
	}
	for info, name := range scalarTypes {
		if hasInfo(n.GoType(), info) {
			return name
		}
	}
	return ""
}

var scalarTypes = map[types.BasicInfo]string{
	types.IsBoolean: "boolean", types.IsInteger: "integer", types.IsFloat: "number", types.IsString: "string",
}

// IsBehindInlinedPointer reports whether a nil pointer leaves the field out, with its whole struct.
func (n *Node) IsBehindInlinedPointer() bool {
	for _, inlined := range n.Parent.Inlined {
		_, isPointer := inlined.Field.Go().Underlying().(*types.Pointer)
		for _, t := range inlined.Types {
			if isPointer && t == n.Field.Owner {
				return true
			}
		}
	}
	return false
}

// TypeContradiction returns the Type marker that gives the node another type than it has in Go, or nil.
func (n *Node) TypeContradiction() *load.Marker {
	m := n.Markers().First(markers.SchemaType, markers.ItemsSchemaType)
	if m == nil {
		return nil
	}
	stated, inGo := fmt.Sprint(m.Value), n.TypeInGo()
	// Go writes a whole float as an integer.
	if inGo == "" || stated == "" || stated == inGo || stated == "integer" && inGo == "number" {
		return nil
	}
	return m
}

// ConflictsWithItsType reports whether that marker stands on a field whose named type has a
// schema of its own, which controller-tools then cannot merge with it.
func (n *Node) ConflictsWithItsType() bool {
	m := n.TypeContradiction()
	return m != nil && m.Target() == markers.Field && !n.Opaque && len(n.Types) > 0
}
