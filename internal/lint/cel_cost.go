package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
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
				cmp.Or(n.Path(), refused.version.Type.Name), boundsToAdd(n, written.Rule+" "+written.MessageExpression))
			continue
		}
		// The total's error comes after those of the rules that make it up.
		if !hasNamedARule {
			r.reportf(blame(n, "XValidation"), "the server refuses the CEL rules of %s: %s",
				n.Types[0].Name, refused.cause())
		}
	}
}

var celWord = regexp.MustCompile(`\w+`)

// boundsToAdd names what the estimate takes to be as large as a request can be:
// the lists and maps around the rule, and what it reads.
func boundsToAdd(n *schema.Node, expression string) string {
	var counted []*schema.Node
	for above := n.Parent; above != nil; above = above.Parent {
		counted = slices.Insert(counted, 0, above)
	}
	counted = appendRead(counted, n, celWord.FindAllString(expression, -1))

	var missing []string
	for _, node := range counted {
		if bound := missingBound(node.Schema); bound != "" {
			missing = append(missing, bound+" to "+node.Path())
		}
	}
	if len(missing) == 0 {
		return "lower the MaxItems and MaxLength of what it reads and of the lists around it, or simplify it"
	}
	return "add +kubebuilder:validation:" + strings.Join(missing, ", ") +
		" (a bound on both a field and its type does not count)"
}

// appendRead appends n, and the nodes below it that an expression's words lead to.
func appendRead(nodes []*schema.Node, n *schema.Node, words []string) []*schema.Node {
	nodes = append(nodes, n)
	for _, child := range n.Children {
		if !child.IsProperty() || slices.Contains(words, child.Name) {
			nodes = appendRead(nodes, child, words)
		}
	}
	return nodes
}

func missingBound(s *apiextensionsv1.JSONSchemaProps) string {
	switch {
	case s.Type == "array" && s.MaxItems == nil:
		return "MaxItems"
	case s.AdditionalProperties != nil && s.MaxProperties == nil:
		return "MaxProperties"
	case s.Type == "string" && s.MaxLength == nil && len(s.Enum) == 0 && s.Format == "":
		return "MaxLength"
	}
	return ""
}
