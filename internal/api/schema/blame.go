package schema

import (
	"fmt"
	"go/token"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// MarkersFor returns the node's markers that a finding may point at, and whose name ends in a keyword.
func (n *Node) MarkersFor(keyword string) load.Markers {
	if m := n.setBy[strings.ToLower(keyword)]; m != nil && m.Package.TakesBlame() {
		return load.Markers{m}
	}
	return n.Markers().Where(func(m *load.Marker) bool {
		return strings.HasSuffix(strings.ToLower(m.Def.Name), strings.ToLower(keyword)) && m.Package.TakesBlame()
	})
}

// Blame returns the line of the first marker for one of the keywords, or else the node's own line.
func (n *Node) Blame(keywords ...string) token.Position {
	for _, keyword := range keywords {
		if found := n.MarkersFor(keyword); len(found) > 0 {
			return found[0].Pos
		}
	}
	return n.Pos()
}

// RulePos returns the line of the marker that gives or implies one of the node's CEL rules.
func (n *Node) RulePos(expression string) token.Position {
	if m := n.RuleMarker(expression); m != nil && m.Package.TakesBlame() {
		return m.Pos
	}
	return n.Blame("OneOf", "immutable")
}

// RuleMarker returns the marker that gives the node a CEL rule. It returns nil for a rule that a marker such as
// ExactlyOneOf only implies.
func (n *Node) RuleMarker(expression string) *load.Marker {
	found := n.addedBy[expression]
	for _, m := range n.Markers() {
		written, isRule := m.Value.(crdmarkers.XValidation)
		if isRule && written.Rule == expression && (found == nil || m.Package.TakesBlame()) {
			found = m
		}
	}
	return found
}

// MarkerOfRule is RuleMarker for the rule at an index. It tells apart the node's rules that have the same
// expression.
func (n *Node) MarkerOfRule(index int) *load.Marker {
	rule := n.Schema.XValidations[index]
	alike := n.Markers().Where(func(m *load.Marker) bool {
		written, isRule := m.Value.(crdmarkers.XValidation)
		return isRule && written.Rule == rule.Rule && written.Message == rule.Message
	})
	for _, earlier := range n.Schema.XValidations[:index] {
		if earlier.Rule == rule.Rule && earlier.Message == rule.Message && len(alike) > 1 {
			alike = alike[1:]
		}
	}
	if len(alike) == 0 {
		return n.addedBy[rule.Rule]
	}
	return alike[0]
}

// IsOverridden reports whether an override has set a keyword, which is given in lower case.
func (n *Node) IsOverridden(keyword string) bool { return n.setBy[keyword] != nil }

// HowToOverride returns what a user can paste to give the node a bound, and where.
func (n *Node) HowToOverride(name string, value int64) string {
	holder := n
	for holder.Parent != nil && (!holder.IsProperty() || !holder.Field.Owner.Package.Owned) {
		holder = holder.Parent
	}
	path := strings.TrimPrefix(strings.TrimPrefix(escapedPath(n), escapedPath(holder)), ".")
	switch {
	case holder.Parent == nil:
		return fmt.Sprintf("- {kind: %s, path: %q, %s: %d} under overrides in crdsmith.yaml", holder.Types[0].Name, path, name, value)
	case path == "":
		return fmt.Sprintf("+crdsmith:override:%s=%d to %s", name, value, holder.Field.Name)
	}
	return fmt.Sprintf("+crdsmith:override:path=%q,%s=%d to %s", path, name, value, holder.Field.Name)
}
