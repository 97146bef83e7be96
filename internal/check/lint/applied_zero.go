package lint

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

const appliedZeroID = "applied-zero"

var appliedZero = rule{
	Rule: mistake(appliedZeroID, diag.Warning,
		"A granular struct has no apply builder, so applying a part of it sends zero values for the rest."),
	program: func(r reporter, sources *Sources) {
		if !hasBuilders(sources) {
			return
		}
		search := zeroSearch{reporter: r, clientset: sources.Clientset}
		for _, k := range sources.Kinds {
			if k.Appliable && k.Shape != nil && isLinted(k.Type.Package) {
				search.followBuilders(k.Shape)
			}
		}
	},
}

func hasBuilders(sources *Sources) bool {
	return sources.Clientset != nil && len(sources.Clientset.ApplyVersions) > 0
}

type zeroSearch struct {
	reporter
	clientset *model.Clientset
}

// followBuilders goes down from n for as long as managers can share what they set,
// and checks the fields at which the builders end.
func (s zeroSearch) followBuilders(n *schema.Node) {
	if !isShared(n) {
		return
	}
	for _, child := range n.Children {
		switch {
		case child.Field == nil:
		case child.IsProperty() && s.clientset.SendsWhole(child.Field):
			s.check(child)
		default:
			s.followBuilders(child)
		}
	}
}

// check reports a field whose setter takes a whole struct in place of a builder. One setting, builders: all, fixes all
// such fields. So a struct that is granular only by default is reported once, however often it is used.
func (s zeroSearch) check(holder *schema.Node) {
	zero := firstUnwantedZero(holder)
	if zero == nil {
		return
	}
	if !isMarkedGranular(zero.Parent) {
		s.reporter = s.causedAt(zero.Field.Pos)
	}
	s.reportf(holder.Pos(),
		"%s takes no apply builder, so a manager that leaves %s unset still sends it, and conflicts with its owner "+
			"or wipes it; set builders: all in crdsmith.yaml",
		holder.Field.Name, holder.Name+strings.TrimPrefix(zero.Path(), holder.Path()))
}

func isMarkedGranular(n *schema.Node) bool {
	return n.Schema.XMapType != nil && *n.Schema.XMapType == "granular"
}

func isGranular(n *schema.Node) bool {
	return n.Schema.Type == "object" && (n.Schema.XMapType == nil || isMarkedGranular(n))
}

// isShared reports whether the server lets the node's parts have different owners.
func isShared(n *schema.Node) bool {
	if n.Opaque {
		return false
	}
	if n.Schema.Type == "array" {
		return n.Schema.XListType != nil && *n.Schema.XListType == "map"
	}
	return isGranular(n)
}

// firstUnwantedZero returns a field at or below n that is sent by a manager who sets
// only another one of the same struct, or nil.
func firstUnwantedZero(n *schema.Node) *schema.Node {
	if !isShared(n) {
		return nil
	}
	// Whoever applies a list's element means to send its keys.
	parts := slices.DeleteFunc(slices.Clone(n.Children), isListKey)
	for _, part := range parts {
		if zero := sentWhenUnset(part); zero != nil && len(parts) > 1 {
			return zero
		}
	}
	for _, part := range parts {
		if zero := firstUnwantedZero(part); zero != nil {
			return zero
		}
	}
	return nil
}

func isListKey(n *schema.Node) bool {
	list := n.Parent.Parent
	return n.Parent.Name == schema.Element && slices.Contains(list.Schema.XListMapKeys, n.Name)
}

// sentWhenUnset returns a field at or below n for which n's zero value states a value, or nil.
func sentWhenUnset(n *schema.Node) *schema.Node {
	if !n.IsProperty() || !n.IsAlwaysInJSON() {
		return nil
	}
	if n.Wire.Kind != wire.Struct || !isGranular(n) || n.Wire.EncodesJSON {
		// omitempty does not leave out a struct, so a Quantity is sent as "0".
		return n
	}
	// An empty granular struct takes nothing from anyone.
	for _, child := range n.Children {
		if zero := sentWhenUnset(child); zero != nil {
			return zero
		}
	}
	return nil
}
