package schema

import (
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Every node of a finished tree has Go behind it, and all later stages rely on that. But a schema may
// have more parts than that: the labels of an embedded ObjectMeta, or a property that an override has
// added. So that a path can lead into those, they get nodes for as long as one override is applied.

// unfold adds a node for each part of the schema at and below n that has none.
func (n *Node) unfold() {
	for _, child := range n.Children {
		child.unfold()
	}
	if len(n.Schema.Properties) > len(n.Children) {
		for _, name := range slices.Sorted(maps.Keys(n.Schema.Properties)) {
			if n.Child(name) == nil {
				n.Children = append(n.Children, nodeWithoutGo(n, name, new(n.Schema.Properties[name])))
			}
		}
	}
	if element := elementsOf(n.Schema); element != nil && len(n.Children) == 0 {
		n.Children = []*Node{nodeWithoutGo(n, Element, element)}
	}
}

// elementsOf returns the schema of a list's items or a map's values, or nil.
func elementsOf(s *props) *props {
	switch {
	case s.Items != nil:
		return s.Items.Schema
	case s.AdditionalProperties != nil:
		return s.AdditionalProperties.Schema
	}
	return nil
}

// fold undoes unfold: it puts the schemas of the nodes without Go back into their parents' schemas, and drops the
// nodes. A finding about a dropped node will be made at the nearest node that stays, so the override is added to
// that node's Overrides.
func (n *Node) fold(override *load.Marker) {
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool {
		child.fold(override)
		if child.Field != nil {
			return false
		}
		if len(child.Overrides) > 0 && !slices.Contains(n.Overrides, override) {
			n.Overrides = append(n.Overrides, override)
		}
		switch {
		case child.RemovedBy != nil:
			child.setRequired(false)
			delete(n.Schema.Properties, child.Name)
		case child.IsProperty():
			n.Schema.Properties[child.Name] = *child.Schema
		}
		return true
	})
}
