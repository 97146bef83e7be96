package lint

import (
	"fmt"
	"slices"
	"strings"

	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/markers"
)

var immutableUnset = rule{
	Rule: mistake("immutable-unset", diag.Warning,
		"An immutable field, or a struct around it, is optional, so it can be unset and then given another value."),
	node: func(r reporter, n *schema.Node) {
		i := slices.IndexFunc(n.Schema.XValidations, forbidsChange)
		if i < 0 || !n.IsProperty() {
			return
		}
		checkFieldStays(r, n, n.Schema.XValidations[i])
		// An element that leaves its list or map is gone, and not changed.
		for holder := n.Parent; holder.IsProperty(); holder = holder.Parent {
			checkHolderStays(r, n, holder)
		}
	},
}

func forbidsChange(rule probe.Rule) bool {
	return probe.IsImmutability(rule) || rule.Rule == sameDuration || rule.Rule == sameQuantity
}

func canBeUnset(n *schema.Node) bool {
	return !n.IsRequired() && n.Schema.Default == nil && !isWatchedFromAbove(n) && !isDemandedByRule(n)
}

// isDemandedByRule reports whether a rule of its struct demands the field: always, or by the value of an immutable field.
func isDemandedByRule(n *schema.Node) bool {
	name, _ := apiservercel.Escape(n.Name)
	presence := "has(self." + name + ")"
	return slices.ContainsFunc(n.Parent.Schema.XValidations, func(rule probe.Rule) bool {
		reading := probe.Read(n.Parent, rule.Rule)
		decides := func(other *schema.Node) bool {
			return reading.Used[other] && other.IsRequired() && slices.ContainsFunc(other.Schema.XValidations, forbidsChange)
		}
		return rule.Rule == presence || strings.Contains(rule.Rule, presence) && slices.ContainsFunc(n.Parent.Children, decides)
	})
}

func checkFieldStays(r reporter, n *schema.Node, written probe.Rule) {
	if !canBeUnset(n) || n.Field.Markers.Has(markers.Immutable) {
		return
	}
	pos, fix := n.Field.Pos, "mark it +k8s:immutable"
	if m := n.RuleMarker(written.Rule); m != nil && m.Node == n.Field.Node {
		pos = m.Pos
	} else if m != nil {
		r = r.causedAt(m.Pos)
	}
	// +k8s:immutable would compare its text.
	if ruleByValue(n) != "" {
		fix = howToKeepSet(n)
	}
	r.reportf(pos, "%s can be changed in two steps, since %s does not run when it is unset; %s", n.Field.Name, written.Rule, fix)
}

func checkHolderStays(r reporter, immutable, holder *schema.Node) {
	if !canBeUnset(holder) || !declarer(holder).Owned || slices.ContainsFunc(holder.Schema.XValidations, forbidsChange) {
		return
	}
	// Nearly every kind has an optional spec and status, by habit.
	r.isPedantic = holder.Parent.Parent == nil
	r.causedAt(holder.Field.Pos).reportf(holder.Field.Pos,
		"%s is immutable, but can be changed in two steps by removing %s around it; %s",
		immutable.Field.Name, holder.Field.Name, howToKeepSet(holder))
}

func howToKeepSet(n *schema.Node) string {
	return "add " + keepSetMarker(n) + " to " + n.Field.Owner.Name
}

// keepSetMarker returns a marker for a field's struct, whose rule forbids removing the field once it is set.
func keepSetMarker(n *schema.Node) string {
	name, _ := apiservercel.Escape(n.Name)
	return fmt.Sprintf(`%sXValidation:rule="!has(oldSelf.%s) || has(self.%[2]s)"`, validationPrefix, name)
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
