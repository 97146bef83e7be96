package jsonschema

import (
	"encoding/json"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// node is a schema of draft 7.
type node struct {
	Dialect     string `json:"$schema,omitempty"`
	Comment     string `json:"$comment,omitempty"`
	Ref         string `json:"$ref,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	// Deprecation is what editors show for a field.
	Deprecation string `json:"deprecationMessage,omitempty"`

	Type    typeNames         `json:"type,omitempty"`
	Enum    []json.RawMessage `json:"enum,omitempty"`
	Default json.RawMessage   `json:"default,omitempty"`
	bounds
	UniqueItems bool `json:"uniqueItems,omitempty"`

	Items      *node            `json:"items,omitempty"`
	Required   []string         `json:"required,omitempty"`
	Properties map[string]*node `json:"properties,omitempty"`
	// AdditionalProperties is a bool or a node.
	AdditionalProperties any `json:"additionalProperties,omitempty"`

	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`
	OneOf []*node `json:"oneOf,omitempty"`
	Not   *node   `json:"not,omitempty"`
	If    *node   `json:"if,omitempty"`
	Else  *node   `json:"else,omitempty"`

	Definitions map[string]*node `json:"definitions,omitempty"`

	// goType is set if the node is a use of a type that gets a definition.
	goType *goType
	// outlines stand for the node in the branches of unions. They will refer to its definition, if it gets one.
	outlines []*node
}

// bounds are the keywords that limit a value and leave its shape alone. null passes them all.
type bounds struct {
	Format           string   `json:"format,omitempty"`
	Pattern          string   `json:"pattern,omitempty"`
	Minimum          *float64 `json:"minimum,omitempty"`
	Maximum          *float64 `json:"maximum,omitempty"`
	ExclusiveMinimum *float64 `json:"exclusiveMinimum,omitempty"`
	ExclusiveMaximum *float64 `json:"exclusiveMaximum,omitempty"`
	MultipleOf       *float64 `json:"multipleOf,omitempty"`
	MinLength        *int64   `json:"minLength,omitempty"`
	MaxLength        *int64   `json:"maxLength,omitempty"`
	MinItems         *int64   `json:"minItems,omitempty"`
	MaxItems         *int64   `json:"maxItems,omitempty"`
	MinProperties    *int64   `json:"minProperties,omitempty"`
	MaxProperties    *int64   `json:"maxProperties,omitempty"`
}

// typeNames is the keyword type. A single name is written as a string, since
// json-schema-to-typescript makes no interface of an object whose type is a list.
type typeNames []string

func (names typeNames) MarshalJSON() ([]byte, error) {
	if len(names) == 1 {
		return json.Marshal(names[0])
	}
	return json.Marshal([]string(names))
}

const null = "null"

func typed(names ...string) *node { return &node{Type: names} }

func (n *node) require(names ...string) {
	n.Required = sets.List(sets.New(n.Required...).Insert(names...))
}

func (n *node) allowNull() *node {
	if len(n.Type) > 0 && !slices.Contains(n.Type, null) {
		n.Type = append(n.Type, null)
		if len(n.Enum) > 0 {
			n.Enum = append(n.Enum, json.RawMessage(null))
		}
	}
	return n
}

// refuseNull undoes allowNull, and reports whether the type and the enum have both taken null.
func (n *node) refuseNull() (tookNull bool) {
	isNull := func(value json.RawMessage) bool { return string(value) == null }
	tookNull = slices.Contains(n.Type, null) && (len(n.Enum) == 0 || slices.ContainsFunc(n.Enum, isNull))
	n.Type = slices.DeleteFunc(n.Type, func(name string) bool { return name == null })
	n.Enum = slices.DeleteFunc(n.Enum, isNull)
	return tookNull
}

// outline returns a schema with only the node's types, and those of its items or values.
func (n *node) outline() *node {
	outline := typed(slices.Clone(n.Type)...)
	if n.Items != nil {
		outline.Items = n.Items.outline()
	}
	if values, isMap := n.AdditionalProperties.(*node); isMap {
		outline.AdditionalProperties = values.outline()
	}
	n.outlines = append(n.outlines, outline)
	return outline
}

// addAnyOf demands one of the branches, beside all that the node demands already. Without branches, it does nothing.
func (n *node) addAnyOf(branches []*node) {
	switch {
	case len(branches) == 0:
	case len(n.AnyOf) == 0:
		n.AnyOf = branches
	default:
		n.AllOf = append(n.AllOf, &node{AnyOf: branches})
	}
}

// walkBelow visits the nodes below n that may be of a Go type, each after those inside it. A path holds names of properties.
func (n *node) walkBelow(path []string, visit func(n *node, path []string)) {
	walk := func(inner *node, path []string) {
		if inner != nil {
			inner.walkBelow(path, visit)
			visit(inner, path)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(n.Properties)) {
		walk(n.Properties[name], append(slices.Clip(path), name))
	}
	values, _ := n.AdditionalProperties.(*node)
	for _, inner := range append([]*node{n.Items, values}, n.AllOf...) {
		walk(inner, path)
	}
}

// text returns the node's JSON, by which nodes are compared. A node that has none fails later, when the file is encoded.
func (n *node) text() string {
	text, _ := json.Marshal(n)
	return string(text)
}
