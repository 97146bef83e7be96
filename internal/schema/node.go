package schema

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/load"
)

// Element is the name of the node for a list's or map's elements.
const Element = "[*]"

// Node is one place in a kind's schema, with the Go that it came from.
type Node struct {
	Parent *Node
	// Name is the JSON name, Element, or empty for the root.
	Name   string
	Schema *apiextensionsv1.JSONSchemaProps
	// Field declares the node; for elements, their list or map.
	Field *load.Field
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
}

// Inlined is an inline field and the declarations of its type.
type Inlined struct {
	Field *load.Field
	Types []*load.Type
}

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

// IsHollow reports whether the server prunes all that is in the node.
func (n *Node) IsHollow() bool {
	isRootMetadata := n.Name == "metadata" && (n.Parent.Parent == nil || n.Parent.Schema.XEmbeddedResource)
	return n.Schema.Type == "object" && len(n.Schema.Properties) == 0 && n.Schema.AdditionalProperties == nil && !n.PreservesUnknown() && !isRootMetadata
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

// Descend follows names as far as they match, and returns the last node and the
// names that are left. Any name matches the elements of a map.
func (n *Node) Descend(names []string) (*Node, []string) {
	for ; len(names) > 0; names = names[1:] {
		child := n.Child(names[0])
		if child == nil && n.Schema.Type == "object" {
			child = n.Child(Element)
		}
		if child == nil {
			break
		}
		n = child
	}
	return n, names
}

// Walk visits n and then all below it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Markers returns the markers that shape the node, the field's first.
func (n *Node) Markers() load.Markers {
	var all load.Markers
	if n.IsProperty() {
		all = slices.DeleteFunc(slices.Clone(n.Field.Markers), isItemsMarker)
	} else if n.Parent != nil {
		for _, m := range slices.Concat(n.Field.Markers, typeMarkers(n.Parent.Types)) {
			if isItemsMarker(m) {
				all = append(all, m)
			}
		}
	}
	all = append(all, slices.DeleteFunc(typeMarkers(n.Types), isItemsMarker)...)
	for _, inlined := range n.Inlined {
		all = slices.Concat(all, inlined.Field.Markers, typeMarkers(inlined.Types))
	}
	return all
}

func typeMarkers(types []*load.Type) load.Markers {
	var all load.Markers
	for _, t := range types {
		all = append(all, t.Markers...)
	}
	return all
}

// Pos returns the nearest line at or above the node that the user can change.
func (n *Node) Pos() token.Position {
	switch {
	case n.Parent == nil:
		return n.Types[0].Pos
	case isUsers(n.Field.Owner.Package):
		return n.Field.Pos
	}
	for _, inlined := range n.Parent.Inlined {
		if isUsers(inlined.Field.Owner.Package) && slices.Contains(inlined.Types, n.Field.Owner) {
			return inlined.Field.Pos
		}
	}
	return n.Parent.Pos()
}

// store copies the children's schemas back into their parents' maps.
func (n *Node) store() {
	for _, child := range n.Children {
		child.store()
		if child.IsProperty() {
			n.Schema.Properties[child.Name] = *child.Schema
		}
	}
}

// linker walks a flattened schema and its Go types side by side.
type linker struct {
	*builder
	inside []*load.Type
}

func (b *builder) link(kind *load.Type, schema *apiextensionsv1.JSONSchemaProps) *Node {
	root := &Node{Schema: schema}
	(&linker{builder: b}).declaration(root, &root.Types, kind)
	return root
}

func (l *linker) declaration(n *Node, chain *[]*load.Type, t *load.Type) {
	*chain = append(*chain, t)
	if slices.Contains(l.inside, t) {
		n.Recursive = true
		return
	}
	if verdict := l.checked[t]; verdict == nil || verdict.opaque {
		n.Opaque = n.Opaque || chain == &n.Types
		return
	}
	l.inside = append(l.inside, t)
	l.expr(n, chain, t.Package, t.Spec.Type)
	for _, field := range t.Fields {
		l.field(n, field)
	}
	l.inside = l.inside[:len(l.inside)-1]
}

func (l *linker) expr(n *Node, chain *[]*load.Type, p *load.Package, expr ast.Expr) {
	element := func(schema *apiextensionsv1.JSONSchemaProps, expr ast.Expr) {
		child := &Node{Parent: n, Name: Element, Schema: schema, Field: n.Field}
		n.Children = append(n.Children, child)
		l.expr(child, &child.Types, p, expr)
	}
	switch expr := expr.(type) {
	case *ast.StarExpr:
		l.expr(n, chain, p, expr.X)
	case *ast.ArrayType:
		if items := n.Schema.Items; items != nil && items.Schema != nil && n.Field != nil {
			element(items.Schema, expr.Elt)
		}
	case *ast.MapType:
		if values := n.Schema.AdditionalProperties; values != nil && values.Schema != nil && n.Field != nil {
			element(values.Schema, expr.Value)
		}
	default:
		if t := l.prog.Resolve(p, expr); t != nil {
			l.declaration(n, chain, t)
		}
	}
}

func (l *linker) field(n *Node, field *load.Field) {
	if field.JSON.Omitted() || l.ignores(field) {
		return
	}
	if field.JSON.Inline() {
		inlined := Inlined{Field: field}
		if !isSchemaless(field) {
			l.expr(n, &inlined.Types, field.Owner.Package, field.Node.Type)
		}
		n.Inlined = append(n.Inlined, inlined)
		return
	}
	schema, found := n.Schema.Properties[field.JSON.Name]
	if !found {
		return
	}
	child := &Node{Parent: n, Name: field.JSON.Name, Schema: &schema, Field: field, Opaque: isSchemaless(field)}
	if !child.Opaque {
		l.expr(child, &child.Types, field.Owner.Package, field.Node.Type)
	}
	// Of two fields with one JSON name, the outer or else the later one counts.
	if i := slices.IndexFunc(n.Children, func(c *Node) bool { return c.Name == child.Name }); i < 0 {
		n.Children = append(n.Children, child)
	} else if slices.Contains(n.Types, field.Owner) {
		n.Children[i] = child
	}
}

// SplitPath returns the names in a path such as .spec.ports[*].name.
func SplitPath(path string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(path, Element, "."+Element), func(r rune) bool { return r == '.' })
}
