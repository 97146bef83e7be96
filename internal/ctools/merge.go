package ctools

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"

	"github.com/crdsmith/crdsmith/internal/subtree"
)

type props = apiextensionsv1.JSONSchemaProps

// Merger merges the parts of each node of a flat schema: its type, the markers of its
// field and its inlined structs. It is safe for concurrent use.
//
// controller-tools copies and merges a type again at each use. So it is shown one node
// at a time, without the children, and those are merged once for each type.
type Merger struct{ structs subtree.Memo[mergedStruct] }

type mergedStruct struct {
	properties subtree.Properties
	conflicts  []error
}

// Merge returns the merged schema. All below its root may be shared with other results,
// and must be copied before it is changed.
func (m *Merger) Merge(flat *props) (*props, []error) {
	var below children
	bare := below.takeFrom(*flat)
	if below.overlap() {
		return mergeWhole(flat)
	}
	merged, conflicts := &bare, []error(nil)
	if len(bare.AllOf)+len(bare.AnyOf)+len(bare.OneOf) > 0 || bare.Not != nil {
		merged, conflicts = mergeWhole(&bare)
	}
	mergeChild := func(child *props) *props {
		child, inChild := m.Merge(child)
		conflicts = append(conflicts, inChild...)
		return child
	}
	for _, items := range below.items {
		merged.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: mergeChild(items.Schema)}
	}
	for _, values := range below.values {
		merged.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: values.Allows, Schema: mergeChild(values.Schema)}
	}
	for i, fields := range below.structs {
		part := m.structs.Of(fields, m.mergeStruct)
		conflicts = append(conflicts, part.conflicts...)
		if i == 0 {
			merged.Properties = part.properties
			continue
		}
		merged.Properties = maps.Clone(merged.Properties)
		maps.Copy(merged.Properties, part.properties)
	}
	return merged, conflicts
}

func (m *Merger) mergeStruct(fields subtree.Properties) mergedStruct {
	result := mergedStruct{properties: make(subtree.Properties, len(fields))}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		merged, conflicts := m.Merge(new(fields[name]))
		result.properties[name] = *merged
		// One is reported, and a list of all would double with each level.
		if len(result.conflicts) == 0 {
			result.conflicts = conflicts
		}
	}
	return result
}

type errorList []error

// AddError is called by controller-tools.
func (l *errorList) AddError(err error) { *l = append(*l, err) }

func mergeWhole(flat *props) (*props, []error) {
	var conflicts errorList
	merged := crd.FlattenEmbedded(flat, &conflicts)
	return merged, conflicts
}

// children are what the parts of one node hold.
type children struct {
	structs []subtree.Properties
	items   []*apiextensionsv1.JSONSchemaPropsOrArray
	values  []*apiextensionsv1.JSONSchemaPropsOrBool
}

// takeFrom returns a node without its children.
func (c *children) takeFrom(node props) props {
	if len(node.Properties) > 0 {
		c.structs = append(c.structs, node.Properties)
		node.Properties = nil
	}
	if node.Items != nil {
		c.items = append(c.items, node.Items)
		node.Items = nil
	}
	if node.AdditionalProperties != nil {
		c.values = append(c.values, node.AdditionalProperties)
		node.AdditionalProperties = nil
	}
	node.AllOf = slices.Clone(node.AllOf)
	for i, part := range node.AllOf {
		node.AllOf[i] = c.takeFrom(part)
	}
	return node
}

// overlap reports whether the children cannot be merged one by one, as when two parts describe the same one.
func (c *children) overlap() bool {
	lacksItems := len(c.items) == 1 && c.items[0].Schema == nil
	lacksValues := len(c.values) == 1 && c.values[0].Schema == nil
	if len(c.items) > 1 || len(c.values) > 1 || lacksItems || lacksValues {
		return true
	}
	if len(c.structs) < 2 {
		return false
	}
	isTaken := map[string]bool{}
	for _, fields := range c.structs {
		for name := range fields {
			if isTaken[name] {
				return true
			}
			isTaken[name] = true
		}
	}
	return false
}
