package jsonschema

import (
	"strconv"
)

// definition is one schema of a Go type. A type has several only if its uses differ in what is inside them.
type definition struct {
	typeID
	body *node
	// path leads to the first use.
	path []string
	// edits is the lowest goType.edits of any use, which is the use most like the Go declaration.
	edits int
	// references are the nodes whose $ref leads here. They hold its number until it has a name.
	references []*node
	number     int
}

// definitions collects the definitions of one file.
type definitions struct {
	all    []*definition
	byBody map[bodyKey]*definition
	// boundsDiffer holds the types whose uses do not all have the same bounds.
	boundsDiffer map[typeID]bool
}

type bodyKey struct {
	typeID
	text string
}

// defineTypes moves each Go struct and enum in a tree to the root's definitions. home is the import path of the kind.
//
// It works from the leaves up. A use keeps what is its own: the description, the default, whether it takes null,
// and any bounds in which the uses differ. The rest is the body, in which inner types are references by then, and
// uses with equal bodies share a definition. So whatever has made two uses differ, each keeps its meaning.
func defineTypes(root *node, home string) {
	d := &definitions{byBody: map[bodyKey]*definition{}, boundsDiffer: typesWhoseBoundsDiffer(root)}
	root.walkBelow(nil, func(n *node, path []string) {
		if n.goType != nil {
			d.moveOut(n, path)
		}
	})
	root.Definitions = map[string]*node{}
	for defined, name := range chooseNames(d.all, root.Title, home) {
		root.Definitions[name], defined.body.Title = defined.body, name
		for _, reference := range defined.references {
			reference.Ref = "#/definitions/" + name
		}
	}
}

// moveOut replaces a use's schema with a reference.
func (d *definitions) moveOut(use *node, path []string) {
	t, outlines, body := use.goType, use.outlines, new(*use)
	*use = node{}
	if d.boundsDiffer[t.typeID] {
		use.limit(body.takeBounds())
	}
	use.Description, body.Description = body.Description, ""
	use.Deprecation, body.Deprecation = body.Deprecation, ""
	use.Default, body.Default = body.Default, nil
	takesNull := body.refuseNull()

	key := bodyKey{t.typeID, body.text()}
	defined := d.byBody[key]
	if defined == nil {
		body = withAlternativesApart(body)
		body.Description = t.description
		defined = &definition{typeID: t.typeID, body: body, path: path, edits: t.edits, number: len(d.all)}
		d.all, d.byBody[key] = append(d.all, defined), defined
	}
	defined.edits = min(defined.edits, t.edits)

	defined.referFrom(use, takesNull)
	for _, outline := range outlines {
		takesNull := outline.refuseNull()
		*outline = node{}
		defined.referFrom(outline, takesNull)
	}
}

// referFrom adds a reference to a node that has no type.
//
// Draft 7 ignores what stands beside a $ref, and json-schema-to-typescript declares the type once more for each such use.
// So the reference stands alone, in an allOf, or in an anyOf with null.
func (d *definition) referFrom(use *node, takesNull bool) {
	reference := &node{}
	switch {
	case takesNull:
		use.AnyOf = []*node{reference, typed(null)}
	case use.text() == reference.text():
		reference = use
	default:
		use.AllOf = []*node{reference}
	}
	reference.Ref = strconv.Itoa(d.number)
	d.references = append(d.references, reference)
}

// withAlternativesApart returns a struct that has a union, or any allOf, anyOf or oneOf, as an allOf of its fields and
// those. If they stood side by side, json-schema-to-typescript would declare each on its own, as Source1 and Source2.
func withAlternativesApart(body *node) *node {
	parts := body.AllOf
	if len(body.AnyOf) > 0 {
		parts = append(parts, &node{AnyOf: body.AnyOf})
	}
	if len(body.OneOf) > 0 {
		parts = append(parts, &node{OneOf: body.OneOf})
	}
	if len(parts) == 0 {
		return body
	}
	body.AllOf, body.AnyOf, body.OneOf = nil, nil, nil
	return &node{AllOf: append([]*node{body}, parts...)}
}

func typesWhoseBoundsDiffer(root *node) map[typeID]bool {
	differ, last := map[typeID]bool{}, map[typeID]string{}
	root.walkBelow(nil, func(n *node, _ []string) {
		if n.goType == nil {
			return
		}
		id, text := n.goType.typeID, new(*n).takeBounds().text()
		differ[id] = differ[id] || last[id] != "" && last[id] != text
		last[id] = text
	})
	return differ
}

// takeBounds removes the node's bounds and returns them. A bound that both a field and its type state is in allOf.
func (n *node) takeBounds() *node {
	taken := &node{bounds: n.bounds}
	var others []*node
	for _, part := range n.AllOf {
		if part.text() == (&node{bounds: part.bounds}).text() {
			taken.AllOf = append(taken.AllOf, part)
		} else {
			others = append(others, part)
		}
	}
	n.bounds, n.AllOf = bounds{}, others
	return taken
}

// limit gives a use its own bounds, in an else for all values but null. Beside the reference,
// they would make datamodel-code-generator declare a new type, which has lost the definition's values.
func (n *node) limit(limits *node) {
	if limits.text() != new(node).text() {
		n.If, n.Else = typed(null), limits
	}
}
