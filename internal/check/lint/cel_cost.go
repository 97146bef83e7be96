package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var celCost = rule{
	Rule: mistake("cel-cost", diag.Error,
		"A CEL rule's estimated cost is over the server's budget. The message names the unbounded fields."),
	crd: checkCELCost,
}

func checkCELCost(r reporter, m *manifest) {
	hasNamedARule := false
	for _, refused := range m.refusalsAbout(aboutCost) {
		n := refused.node
		if written := refused.celRule(); written != nil {
			hasNamedARule = true
			r.reportf(refused.celRulePos(), "the CEL rule on %s is over the server's cost budget; %s",
				cmp.Or(n.Path(), refused.version.Type.Name), boundsToAdd(n, written))
			continue
		}
		// The total's error comes after those of the rules that make it up.
		if !hasNamedARule {
			r.reportf(n.Blame("XValidation"), "the server refuses the CEL rules of %s: %s",
				refused.version.Type.Name, refused.cause())
		}
	}
}

// boundsToAdd names what the estimate takes to be as large as a request can be:
// the lists and maps around the rule, and what it goes through or reads whole.
func boundsToAdd(n *schema.Node, rule *probe.Rule) string {
	var counted []*schema.Node
	for above := n.Parent; above != nil; above = above.Parent {
		counted = slices.Insert(counted, 0, above)
	}
	readings := []*probe.Reading{probe.Read(n, rule.Rule), probe.Read(n, rule.MessageExpression)}
	n.Walk(func(below *schema.Node) {
		isCounted := func(reading *probe.Reading) bool {
			isInUsedList := !below.IsProperty() && reading.Used[below.Parent]
			return reading.Used[below] || reading.Iterated[below] || isInUsedList
		}
		if slices.ContainsFunc(readings, isCounted) {
			counted = append(counted, below)
		}
	})

	var fixes []string
	for _, node := range counted {
		if bound := missingBound(node.Schema); bound != "" {
			fixes = append(fixes, howToBound(node, bound))
		}
	}
	if len(fixes) == 0 {
		return "lower the bounds of what it reads and of the lists around it, or simplify it"
	}
	return strings.Join(fixes, ", and ")
}

func howToBound(n *schema.Node, bound string) string {
	hasOwnType := len(n.Types) > 0 && n.Types[0].Package.Owned
	isOwn := declarer(n).Owned
	switch {
	// The bound is stated but not at the top of the schema. If both a field and its type have it, the estimate sees
	// neither.
	case states(n, bound):
	case isOwn && (n.Parent == nil || n.IsProperty()):
		return fmt.Sprintf("add %s%s to %s", validationPrefix, bound, n.Path())
	case hasOwnType:
		return fmt.Sprintf("add %s%s to the type %s", validationPrefix, bound, n.Types[0].Name)
	case isOwn && n.Parent.Schema.Type == "array" && n.Parent.IsProperty():
		return fmt.Sprintf("add %sitems:%s to %s", validationPrefix, bound, n.Parent.Path())
	}
	return "add " + n.HowToOverride("m"+bound[1:], usualBounds[bound])
}

// usualBounds make an override that can be pasted as it is.
var usualBounds = map[string]int64{"MaxItems": 64, "MaxProperties": 64, "MaxLength": 253}

func missingBound(s *apiextensionsv1.JSONSchemaProps) string {
	switch {
	case s.Type == "array" && s.MaxItems == nil:
		return "MaxItems"
	case s.AdditionalProperties != nil && s.MaxProperties == nil:
		return "MaxProperties"
	case s.Type == "string" && s.MaxLength == nil && len(s.Enum) == 0 && !slices.Contains(formatsOfFixedSize, s.Format):
		return "MaxLength"
	}
	return ""
}

var formatsOfFixedSize = []string{"date", "date-time", "duration"}
