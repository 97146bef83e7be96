package schema

import (
	"errors"
	"fmt"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// applyOverrides goes from the leaves up, so that an outer override wins.
func (b *builder) applyOverrides(root *Node) {
	var merges []merge
	var visit func(n *Node)
	visit = func(n *Node) {
		for _, child := range n.Children {
			visit(child)
		}
		b.applyCustomMarkers(n)
		for _, inlined := range n.Inlined {
			merges = append(merges, b.overrideField(n, inlined.Field)...)
		}
		if n.IsProperty() {
			merges = append(merges, b.overrideField(n, n.Field)...)
		}
	}
	visit(root)
	for _, m := range merges {
		b.uses.recordMerge(m.marker, m.node.atomicAncestor())
	}
}

// merge is a node that a marker has opened to several field managers.
type merge struct {
	marker *load.Marker
	node   *Node
}

func (n *Node) atomicAncestor() *Node {
	for n = n.Parent; n != nil; n = n.Parent {
		schema := n.Schema
		isMarkedAtomic := schema.XMapType != nil && *schema.XMapType == "atomic"
		isKeyed := schema.XListType != nil && *schema.XListType == "map"
		if isMarkedAtomic || schema.Type == "array" && !isKeyed {
			return n
		}
	}
	return nil
}

// fieldOverrides applies one field's markers and notices where they disagree.
type fieldOverrides struct {
	*builder
	marker *load.Marker
	claims map[setting]claim
	merges []merge
}

type setting struct {
	node *Node
	name string
}

type claim struct {
	marker *load.Marker
	value  string
}

func (b *builder) overrideField(n *Node, field *load.Field) []merge {
	own := field.Markers.All(markers.StructType, markers.Override)
	if len(own) == 0 {
		return nil
	}
	o := fieldOverrides{builder: b, claims: map[setting]claim{}}
	for _, m := range field.Markers {
		o.claims[setting{n, m.Def.Sets}] = claim{m, fmt.Sprint(m.Value)}
	}
	// Each line adds a key, so together they claim the whole list.
	if first := field.Markers.Winner(markers.ListMapKey); first != nil {
		o.claims[setting{n, first.Def.Sets}] = claim{first, fmt.Sprint(n.Schema.XListMapKeys)}
	}
	for _, m := range own {
		o.marker = m
		b.uses.record(o.marker)
		override, isOverride := o.marker.Value.(markers.OverrideValue)
		if !isOverride {
			override.StructType = string(o.marker.Value.(markers.StructTypeValue))
		}
		if err := o.apply(n, override); err != nil {
			b.report.Addf(diag.OwnMarker, o.marker.Pos, "%s: %v", o.marker.Text, err)
		}
	}
	return o.merges
}

func (o *fieldOverrides) apply(field *Node, override markers.OverrideValue) error {
	n, err := field.find(override.Path)
	if err != nil {
		return err
	}
	if len(override.ListMapKeys) > 0 && override.ListType == "" {
		override.ListType = "map"
	}
	var steps []error
	if override.ListType != "" {
		steps = append(steps, o.setListType(n, override.ListType, override.ListMapKeys))
	}
	if override.MapType != "" {
		steps = append(steps, o.setMapType(n, override.MapType))
	}
	if override.StructType != "" {
		steps = append(steps, o.setStructType(n, override.StructType))
	}
	if len(override.Enum) > 0 {
		steps = append(steps, o.setEnum(n, override.Enum))
	}
	if len(steps) == 0 {
		return errors.New("it sets nothing; add structType, mapType, listType, listMapKeys or enum")
	}
	return errors.Join(steps...)
}

// claim records that the marker sets on n what one of controller-gen's would.
func (o *fieldOverrides) claim(n *Node, like *markers.Definition, value string) {
	name := like.Sets
	if earlier, found := o.claims[setting{n, name}]; found && earlier.value != value {
		o.report.Add(o.marker.Contradicts(earlier.marker))
	}
	o.claims[setting{n, name}] = claim{o.marker, value}
}
