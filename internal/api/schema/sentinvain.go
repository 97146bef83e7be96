package schema

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// SentInVain returns the fields that the schema has lost to an override or a gate, but that Go always writes. A
// merge schema has to know these fields, or it could read no object.
func (n *Node) SentInVain() []*Node {
	var found []*Node
	n.Walk(func(below *Node) {
		for _, removed := range below.Removed {
			if removed.IsAlwaysInJSON() && !removed.IsObjectsMetadata() && !below.PreservesUnknown() {
				found = append(found, removed)
			}
		}
	})
	return found
}

// ForMerging returns the node's schema with the fields that are sent in vain, as untyped ones.
func (n *Node) ForMerging() *apiextensionsv1.JSONSchemaProps {
	fields := n.SentInVain()
	if len(fields) == 0 {
		return n.Schema
	}
	root := n.Schema.DeepCopy()
	for _, field := range fields {
		addUntyped(root, SplitPath(escapedPath(field)).Steps())
	}
	return root
}

func addUntyped(s *props, steps []string) {
	switch {
	case len(steps) == 1:
		if s.Properties == nil {
			s.Properties = map[string]props{}
		}
		s.Properties[steps[0]] = props{XPreserveUnknownFields: new(true)}
	case steps[0] != Element:
		property := s.Properties[steps[0]]
		addUntyped(&property, steps[1:])
		s.Properties[steps[0]] = property
	case s.Items != nil:
		addUntyped(s.Items.Schema, steps[1:])
	default:
		addUntyped(s.AdditionalProperties.Schema, steps[1:])
	}
}
