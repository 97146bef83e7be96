package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/markers"
)

var immutableUnset = rule{
	Rule: mistake("immutable-unset", diag.Warning,
		"`self == oldSelf` stands on an optional field, which can be unset and then given another value."),
	node: func(r reporter, n *schema.Node) {
		if !n.IsProperty() || n.IsRequired() || n.Schema.Default != nil {
			return
		}
		i := slices.IndexFunc(n.Schema.XValidations, probe.IsImmutability)
		if i >= 0 && !n.Field.Markers.Has(markers.Immutable) && !isWatchedFromAbove(n) {
			pos := n.Field.Pos
			if m := n.RuleMarker(n.Schema.XValidations[i].Rule); m != nil && m.Node == n.Field.Node {
				pos = m.Pos
			}
			r.reportf(pos, "%s can be changed in two steps, since self == oldSelf does not run when it is unset; "+
				"mark it +k8s:immutable", n.Field.Name)
		}
	},
}

// isWatchedFromAbove reports whether a transition rule further up looks at the node, or at
// the whole of something that holds it.
func isWatchedFromAbove(n *schema.Node) bool {
	var holders []*schema.Node
	for above := n.Parent; above != nil; above = above.Parent {
		holders = append(holders, above)
		for _, rule := range above.Schema.XValidations {
			reading := probe.Read(above, rule.Rule)
			isUsed := func(holder *schema.Node) bool { return reading.Used[holder] }
			if reading.IsTransition && (reading.Mentioned[n] || slices.ContainsFunc(holders, isUsed)) {
				return true
			}
		}
	}
	return false
}
