package jsonschema

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

type props = apiextensionsv1.JSONSchemaProps

func ofKind(v *schema.Version) *node {
	root := convert(v.Root.Schema, v.Root, cmp.Or(v.InGo, v.Root))
	root.Dialect, root.Comment = "http://json-schema.org/draft-07/schema#", output.GeneratedNotice
	root.addIdentity()
	spec := v.CRD.Object.Spec
	for name, value := range map[string]string{"apiVersion": spec.Group + "/" + v.Name, "kind": spec.Names.Kind} {
		root.Properties[name].Enum = []json.RawMessage{json.RawMessage(strconv.Quote(value))}
	}
	// Generators of types ignore `if`, whereas `anyOf` would make them declare a union for each kind's metadata.
	root.Properties["metadata"] = &node{
		AllOf: []*node{objectMeta()},
		If:    &node{Required: []string{"generateName"}}, Else: &node{Required: []string{"name"}},
	}
	root.require("metadata")
	root.Title = identifier(spec.Names.Kind)
	defineTypes(root, v.Type.Package.Path)
	return root
}

// addIdentity adds what every object has, whatever its schema says.
func (n *node) addIdentity() {
	if n.Properties == nil {
		n.Properties = map[string]*node{}
	}
	n.Properties["apiVersion"], n.Properties["kind"], n.Properties["metadata"] = typed("string"), typed("string"), objectMeta()
	n.require("apiVersion", "kind")
}

func objectMeta() *node {
	texts := &node{Type: []string{"object", "null"}, AdditionalProperties: typed("string", "null")}
	owner := &node{Type: []string{"object"}, AdditionalProperties: false, Properties: map[string]*node{
		"apiVersion": typed("string"), "kind": typed("string"), "name": typed("string"), "uid": typed("string"),
		"controller": typed("boolean"), "blockOwnerDeletion": typed("boolean"),
	}}
	owner.goType = metaType("OwnerReference")
	owner.require("apiVersion", "kind", "name", "uid")
	metadata := &node{Type: []string{"object"}, AdditionalProperties: false, Properties: map[string]*node{
		"labels": texts, "annotations": texts,
		"generation": typed("integer"), "deletionGracePeriodSeconds": typed("integer", "null"),
		"finalizers":      {Type: []string{"array", "null"}, Items: typed("string")},
		"ownerReferences": {Type: []string{"array", "null"}, Items: owner},
		"managedFields":   typed("array", "null"),
	}}
	metadata.goType = metaType("ObjectMeta")
	for _, name := range []string{
		"name", "generateName", "namespace", "uid", "resourceVersion", "selfLink", "creationTimestamp", "deletionTimestamp",
	} {
		metadata.Properties[name] = typed("string", "null")
	}
	return metadata
}

// convert returns a tree that repeats a type at each use, as the CRD does. It takes the descriptions from source, and the
// Go types and their unions from inGo. The two differ only for a CRD from a file, and each is nil where its tree does not go on.
func convert(s *props, source, inGo *schema.Node) *node {
	n := constraintsOf(s)
	n.Description = s.Description
	child := func(s *props, name string) *node { return convert(s, childOf(source, name), childOf(inGo, name)) }
	if source != nil {
		n.Description, n.Deprecation = source.Description(), source.Deprecation()
	}
	switch {
	case s.XIntOrString:
		n.Type = []string{"integer", "string"}
	case s.Type != "":
		n.Type = []string{s.Type}
	}
	if s.Default != nil {
		n.Default = s.Default.Raw
	}
	n.UniqueItems = s.XListType != nil && *s.XListType == "set"
	if s.Items != nil && s.Items.Schema != nil {
		n.Items = child(s.Items.Schema, schema.Element)
	}
	// The server fills in a default, and drops a null that it does not keep.
	n.Required = slices.DeleteFunc(slices.Clone(s.Required), func(name string) bool { return s.Properties[name].Default != nil })
	for name, property := range s.Properties {
		n.Properties[name] = child(&property, name)
		if !slices.Contains(n.Required, name) && !property.Nullable {
			n.Properties[name].allowNull()
		}
	}
	switch values := s.AdditionalProperties; {
	case values != nil && values.Schema != nil:
		n.AdditionalProperties = child(values.Schema, schema.Element).allowNull()
	case s.Type == "object" && values != nil:
		n.AdditionalProperties = values.Allows
	case s.Type == "object":
		// true is the default. It is written all the same, for a generator of types that is told to close the
		// branches of unions.
		n.AdditionalProperties = s.XPreserveUnknownFields != nil && *s.XPreserveUnknownFields
	}
	if s.XEmbeddedResource {
		n.addIdentity()
	}
	for _, choice := range schema.ChoicesIn(s, inGo) {
		n.addAnyOf(branchesOf(choice, holder{s, n.Properties}))
	}
	n.goType = goTypeOf(s, inGo)
	// A null that is kept must be in the enum too.
	if s.Nullable && len(n.Type) > 0 {
		n.Type = append(n.Type, "null")
	}
	return n
}

func childOf(parent *schema.Node, name string) *schema.Node {
	if parent == nil {
		return nil
	}
	return parent.Child(name)
}

var (
	// sharedFormats mean the same to the server and to other validators.
	sharedFormats = []string{"date", "date-time"}
	intOrString   = []props{{Type: "integer"}, {Type: "string"}}
)

// constraintsOf converts what may also stand in allOf and its like, where no object is closed.
func constraintsOf(s *props) *node {
	n := &node{
		bounds: bounds{
			Minimum: s.Minimum, Maximum: s.Maximum, MultipleOf: s.MultipleOf,
			MinLength: s.MinLength, MaxLength: s.MaxLength, MinItems: s.MinItems, MaxItems: s.MaxItems,
			MinProperties: s.MinProperties, MaxProperties: s.MaxProperties,
		},
		Required: s.Required, Properties: map[string]*node{},
		AllOf: eachOf(s.AllOf),
	}
	if s.ExclusiveMinimum {
		n.Minimum, n.ExclusiveMinimum = nil, s.Minimum
	}
	if s.ExclusiveMaximum {
		n.Maximum, n.ExclusiveMaximum = nil, s.Maximum
	}
	if s.Format == "int32" && s.Minimum == nil {
		n.Minimum = new(float64(math.MinInt32))
	}
	if s.Format == "int32" && s.Maximum == nil {
		n.Maximum = new(float64(math.MaxInt32))
	}
	if slices.Contains(sharedFormats, s.Format) {
		n.Format = s.Format
	}
	n.Pattern, _ = portablePattern(s.Pattern)
	for _, value := range s.Enum {
		n.Enum = append(n.Enum, value.Raw)
	}
	if !reflect.DeepEqual(s.AnyOf, intOrString) {
		n.AnyOf = eachOf(s.AnyOf)
	}
	// A part that has lost a constraint accepts too much. Inside `oneOf` or `not`, that would refuse valid values.
	if slices.ContainsFunc(s.OneOf, losesConstraint) {
		n.AllOf = append(n.AllOf, &node{AnyOf: eachOf(s.OneOf)})
	} else {
		n.OneOf = eachOf(s.OneOf)
	}
	if s.Not != nil && !losesConstraint(*s.Not) {
		n.Not = constraintsOf(s.Not)
	}
	// The properties and items of a node with a type are converted in full, by convert.
	if s.Type == "" {
		for name, property := range s.Properties {
			n.Properties[name] = constraintsOf(&property)
		}
		if s.Items != nil && s.Items.Schema != nil {
			n.Items = constraintsOf(s.Items.Schema)
		}
	}
	return n
}

// losesConstraint reports whether constraintsOf leaves out a pattern or format, at any depth.
func losesConstraint(s props) bool {
	_, keepsPattern := portablePattern(s.Pattern)
	keepsFormat := s.Format == "" || slices.Contains(sharedFormats, s.Format)
	parts := slices.Concat(s.AllOf, s.AnyOf, s.OneOf, slices.Collect(maps.Values(s.Properties)))
	if s.Not != nil {
		parts = append(parts, *s.Not)
	}
	if s.Items != nil && s.Items.Schema != nil {
		parts = append(parts, *s.Items.Schema)
	}
	return !keepsPattern || !keepsFormat || slices.ContainsFunc(parts, losesConstraint)
}

func eachOf(parts []props) []*node {
	var nodes []*node
	for i := range parts {
		nodes = append(nodes, constraintsOf(&parts[i]))
	}
	return nodes
}
