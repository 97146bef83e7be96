package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var refusedZero = rule{
	Rule: mistake("refused-zero", diag.Warning,
		"A Go client sends a field that it leaves unset, and the server refuses that value, "+
			"or a OneOf then refuses the other fields."),
	crd: func(r reporter, m *manifest) {
		if !m.installs() {
			return
		}
		search := refusalSearch{}
		for _, n := range m.ownNodes {
			if n.IsProperty() && !isDroppedStatus(m, n) {
				search.report(r.unlessFilled(m.CRD, n), n)
			}
		}
	},
}

// isDroppedStatus reports whether n is the status of a version with the status subresource. The server drops that
// status from every write to the main resource.
func isDroppedStatus(m *manifest, n *schema.Node) bool {
	return n.Name == "status" && slices.ContainsFunc(m.Versions, func(v *schema.Version) bool {
		return v.Root == n.Parent && v.HasStatus()
	})
}

// refusalSearch holds why the zero value of each field is refused, or "".
type refusalSearch map[*wire.Field]string

// unwantedZero returns what is sent for a field that a user may expect to leave out, or nil.
// A spec is optional only by habit.
func unwantedZero(n *schema.Node) *probe.Zero {
	if !n.IsProperty() || n.IsRequired() && n.Schema.Default == nil || n.Name == "spec" {
		return nil
	}
	return probe.ZeroOf(n)
}

func (s refusalSearch) cause(n *schema.Node) string {
	cause, isKnown := s[n.Field]
	if zero := unwantedZero(n); !isKnown && zero != nil {
		cause = zero.Refusal()
		s[n.Field] = cause
	}
	return cause
}

func (s refusalSearch) report(r reporter, n *schema.Node) {
	zero := unwantedZero(n)
	hasOwnFinding := func(child *schema.Node) bool { return declarer(child).Owned && s.cause(child) != "" }
	if zero == nil || slices.ContainsFunc(n.Children, hasOwnFinding) {
		return
	}
	if cause := s.cause(n); cause != "" {
		r.reportf(n.Field.Pos, "a Go client that leaves %s unset sends %s, which the server refuses: %s; %s",
			n.Field.Name, zero, cause, howToOmit(n))
	} else if other := zero.Excludes(); other != nil {
		r.reportf(n.Field.Pos, "a Go client always sends %s, so a rule of its struct never lets it set %s; %s",
			n.Field.Name, other.Field.Name, howToOmit(n))
	}
}

func howToOmit(n *schema.Node) string {
	if n.Wire.Kind == wire.Struct {
		return "omitempty keeps a struct, so tag it omitzero or make it a pointer"
	}
	return "tag it omitempty"
}
