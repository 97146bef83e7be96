package schema

import (
	"go/ast"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/subtree"
)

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

// declaration links n to a type, and adds that to chain: the types of n itself, or
// of a field that is inlined into it.
func (l *linker) declaration(n *Node, chain *[]*load.Type, t *load.Type) {
	*chain = append(*chain, t)
	if slices.Contains(l.inside, t) {
		n.Recursive = true
		return
	}
	if l.isOpaque(t) {
		isInlined := chain != &n.Types
		n.Opaque = n.Opaque || !isInlined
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
	if l.leavesOut(field) {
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
	schema := l.addresses.Of(n.Schema.Properties, addressesOf)[field.JSON.Name]
	if schema == nil {
		return
	}
	child := &Node{Parent: n, Name: field.JSON.Name, Schema: schema, Field: field, Opaque: isSchemaless(field)}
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

// addressesOf makes the one copy of each property that all uses of a struct point to.
func addressesOf(properties subtree.Properties) map[string]*props {
	addresses := make(map[string]*props, len(properties))
	for name, schema := range properties {
		addresses[name] = &schema
	}
	return addresses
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
