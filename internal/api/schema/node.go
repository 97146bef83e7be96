package schema

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

type props = apiextensionsv1.JSONSchemaProps

// Element is the name of the node for a list's or map's elements.
const Element = "[*]"

// Node is one place in a kind's schema, with the Go that it came from.
type Node struct {
	Parent *Node
	// Name is the JSON name, Element, or empty for the root.
	Name   string
	Schema *apiextensionsv1.JSONSchemaProps
	// Field declares the node; for elements, their list or map. A CRD from a file has none.
	Field *wire.Field
	// Wire is the type of its field or of the elements, as that is written. A CRD from a file has none either.
	Wire *wire.Type
	// Types are the declarations that its type goes through, outermost first.
	Types []*load.Type
	// Inlined are the fields whose structs are merged into it.
	Inlined []Inlined
	// Children are in the order of the Go fields.
	Children []*Node
	// Opaque nodes have a schema that does not come from their Go type.
	Opaque bool
	// Recursive nodes are of a type that they are inside of.
	Recursive bool
	// Removed are the fields of the node's Go type that an override or a feature gate has taken out. On each of those
	// fields, RemovedBy is the marker that did so.
	Removed   []*Node
	RemovedBy *load.Marker

	// Overrides are the override markers that have changed the node.
	Overrides []*load.Marker

	// stated is the schema before go-bounds, if that is on.
	stated *apiextensionsv1.JSONSchemaProps
	// setBy holds the override that has set each keyword, by the keyword in lower case. addedBy holds the +crdsmith:
	// marker that has added each CEL rule, by the rule's expression.
	setBy, addedBy map[string]*load.Marker
	// unions are the choices that +crdsmith:union markers state among the node's fields.
	unions []Choice
	// overriddenDescription is the description from an override, before max-desc-len shortens it.
	overriddenDescription string
}

// Inlined is an inline field and the declarations of its type.
type Inlined struct {
	Field *wire.Field
	Types []*load.Type
}

// Stated returns the schema that markers and overrides give the node, without the keywords of go-bounds.
func (n *Node) Stated() *apiextensionsv1.JSONSchemaProps { return cmp.Or(n.stated, n.Schema) }

// IsProperty reports whether the node is a struct's field.
func (n *Node) IsProperty() bool { return n.Parent != nil && n.Name != Element }

// IsRequired reports whether the node's struct requires it.
func (n *Node) IsRequired() bool {
	return n.IsProperty() && slices.Contains(n.Parent.Schema.Required, n.Name)
}

// PreservesUnknown reports whether the server keeps what the schema does not name.
func (n *Node) PreservesUnknown() bool {
	return n.Schema.XPreserveUnknownFields != nil && *n.Schema.XPreserveUnknownFields
}

// IsObjectsMetadata reports whether the node is the metadata of the kind or of an embedded resource.
func (n *Node) IsObjectsMetadata() bool {
	return n.Name == "metadata" && (n.Parent.Parent == nil || n.Parent.Schema.XEmbeddedResource)
}

// IsHollow reports whether the server prunes all that is in the node.
func (n *Node) IsHollow() bool {
	return n.Schema.Type == "object" && len(n.Schema.Properties) == 0 && !n.KeepsUnnamed() && !n.IsObjectsMetadata()
}

// KeepsUnnamed reports whether the server keeps the fields that the node's schema does not name. The elements of a list
// inherit this from the list.
func (n *Node) KeepsUnnamed() bool {
	isInKeptList := n.Parent != nil && n.Parent.Schema.Type == "array" && n.Parent.KeepsUnnamed()
	return n.PreservesUnknown() || n.Schema.AdditionalProperties != nil || isInKeptList
}

// Path returns the node's JSON path, such as .spec.ports[*].name.
func (n *Node) Path() string {
	switch {
	case n.Parent == nil:
		return ""
	case n.Name == Element:
		return n.Parent.Path() + Element
	}
	return n.Parent.Path() + "." + n.Name
}

// IsInStatus reports whether the node is a kind's status, or below that.
func (n *Node) IsInStatus() bool { return strings.HasPrefix(n.Path()+".", ".status.") }

// Child returns the child of that name, or nil.
func (n *Node) Child(name string) *Node {
	for _, child := range n.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// childNames returns the names of the children.
func (n *Node) childNames() []string {
	names := make([]string, len(n.Children))
	for i, child := range n.Children {
		names[i] = child.Name
	}
	return names
}

// Walk visits n and then all below it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Markers returns the markers that shape the node, the field's first. It leaves out those that an override has replaced.
func (n *Node) Markers() load.Markers {
	isAboutItems := func(m *load.Marker) bool { return m.Def.EditsItems }
	isAboutSelf := func(m *load.Marker) bool { return !m.Def.EditsItems }
	var all load.Markers
	switch {
	case n.IsProperty():
		all = n.Field.Markers.Where(isAboutSelf)
	case n.Parent != nil:
		all = slices.Concat(n.Field.Markers, typeMarkers(n.Parent.Types)).Where(isAboutItems)
	}
	all = append(all, typeMarkers(n.Types).Where(isAboutSelf)...)
	for _, inlined := range n.Inlined {
		all = slices.Concat(all, inlined.Field.Markers, typeMarkers(inlined.Types))
	}
	if n.setBy == nil {
		return all
	}
	return all.Where(func(m *load.Marker) bool {
		return n.setBy[strings.ToLower(m.Def.Sets[strings.LastIndex(m.Def.Sets, ":")+1:])] == nil
	})
}

// IsAlwaysInJSON reports whether Go writes the node's field even if it is unset.
func (n *Node) IsAlwaysInJSON() bool {
	return n.Field.SendsZero() && !n.IsBehindInlinedPointer()
}

func typeMarkers(types []*load.Type) load.Markers {
	var all load.Markers
	for _, t := range types {
		all = append(all, t.Markers...)
	}
	return all
}

// Pos returns the nearest line at or above the node that a finding may point at.
func (n *Node) Pos() token.Position {
	switch {
	case n.Parent == nil:
		return n.Types[0].Pos
	case n.Field.Owner.Package.TakesBlame():
		return n.Field.Pos
	}
	for _, inlined := range n.Parent.Inlined {
		if inlined.Field.Owner.Package.TakesBlame() && slices.Contains(inlined.Types, n.Field.Owner) {
			return inlined.Field.Pos
		}
	}
	return n.Parent.Pos()
}

func (n *Node) innermost() *Node {
	for n.Child(Element) != nil {
		n = n.Child(Element)
	}
	return n
}

// Describe names the node's JSON type for a message.
func (n *Node) Describe() string {
	switch {
	case n.Schema.Type == "object" && n.Child(Element) != nil:
		return "a map"
	case n.Schema.XIntOrString:
		return "an integer or string"
	}
	switch n.Schema.Type {
	case "":
		return "untyped"
	case "object":
		return "a struct"
	case "array":
		return "a list"
	case "integer":
		return "an integer"
	}
	return "a " + n.Schema.Type
}
