package lint

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var immutableText = rule{
	Rule: mistake("immutable-text", diag.Warning,
		"An immutable Duration or Quantity is compared as text. Go writes it in its own spelling, and then cannot update the object."),
	crd: func(r reporter, m *manifest) {
		for _, n := range m.ownNodes {
			if i := slices.IndexFunc(n.Schema.XValidations, probe.IsImmutability); i >= 0 && n.Parent != nil {
				checkRespelt(r.unlessFilled(m.CRD, n), n, n.Schema.XValidations[i])
			}
		}
	},
}

// These rules say self == oldSelf of the values, however those are spelt.
const (
	sameDuration = "duration(self) == duration(oldSelf)"
	sameQuantity = "quantity(string(self)) == quantity(string(oldSelf))"
)

// ruleByValue returns one of those rules for a node that Go may spell otherwise than it was stored, or "".
func ruleByValue(n *schema.Node) string {
	switch {
	case load.IsNamed(n.GoType(), load.MetaV1, "Duration") && n.Schema.Format != "duration":
		return sameDuration
	case load.IsNamed(n.GoType(), "k8s.io/apimachinery/pkg/api/resource", "Quantity"):
		return sameQuantity
	}
	return ""
}

var respellings = map[string]string{sameDuration: "90s back as 1m30s", sameQuantity: "1024Mi back as 1Gi"}

func checkRespelt(r reporter, immutable *schema.Node, written probe.Rule) {
	var respelt *schema.Node
	immutable.Walk(func(n *schema.Node) {
		// The author of an enum has chosen the spellings.
		if respelt == nil && ruleByValue(n) != "" && len(n.Schema.Enum) == 0 {
			respelt = n
		}
	})
	// Only Go writes a status, and so has chosen its spelling.
	if respelt == nil || immutable.IsInStatus() {
		return
	}
	pos, byValue := immutable.RulePos(written.Rule), ruleByValue(respelt)
	fix := "in place of this, write " + validationPrefix + `XValidation:rule="` + byValue + `"`
	switch {
	case respelt == immutable && byValue == sameQuantity && isRepeated(immutable) && immutable.Schema.MaxLength == nil:
		fix += ", and " + validationPrefix + "MaxLength=32 to bound its cost"
	case respelt.Parent == immutable && !respelt.IsProperty():
		fix = "compare the elements by value, as " + byValue + " does for one"
		if immutable.Schema.Type == "object" {
			fix = `in place of this, bound the map and write +crdsmith:override:path="[*]",maxLength=32,rule="` + byValue + `"`
		}
	case respelt != immutable:
		fix = "make the other fields immutable one by one, and compare that one with " + byValue
	}
	// The marker that the fix replaces also keeps an optional field from being removed.
	if respelt == immutable && immutable.IsProperty() && !immutable.IsRequired() && immutable.Field.Markers.Has(markers.Immutable) {
		fix += ", and on its struct " + keepSetMarker(immutable)
	}
	r.causedAt(pos).reportf(pos, "%s is compared as text, and a Go client sends %s, so it can never update such an object; %s",
		goName(respelt), respellings[byValue], fix)
}

// isRepeated reports whether a node is inside a list or map.
func isRepeated(n *schema.Node) bool { return strings.Contains(n.Path(), schema.Element) }
