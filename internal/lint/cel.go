package lint

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/suggest"
)

var (
	ruleIndex      = regexp.MustCompile(`^x-kubernetes-validations\[([0-9]+)\]`)
	undefinedField = regexp.MustCompile(`undefined field '([^']*)'`)
	celExcerpt     = regexp.MustCompile(`(?m)^ \|.*$|ERROR: <input>:|compilation failed: `)
	celWord        = regexp.MustCompile(`\w+`)
)

func (r refusal) explainRule(n *schema.Node, rest string) {
	match := ruleIndex.FindStringSubmatch(rest)
	if match == nil {
		// The total's error comes after those of the rules that make it up.
		if len(r.costly) == 0 {
			r.report.Addf(diag.CELCost, blame(n, "XValidation"), "the server refuses the CEL rules of %s: %s", n.Types[0].Name, r.cause())
		}
		return
	}
	index, _ := strconv.Atoi(match[1])
	if index >= len(n.Schema.XValidations) {
		r.report.Addf(diag.InvalidCEL, n.Pos(), "the server refuses a CEL rule at or below %s: %s; correct the rule", n.Path(), r.cause())
		return
	}
	rule := n.Schema.XValidations[index]
	pos := blame(n, "OneOf", "immutable")
	for _, m := range n.Markers() {
		if marker, ok := m.Value.(crdmarkers.XValidation); ok && marker.Rule == rule.Rule && m.Editable {
			pos = m.Pos
		}
	}
	if strings.Contains(r.Detail, "estimated") && strings.Contains(r.Detail, "cost") {
		if key := n.Path() + rest; !r.costly[key] {
			r.costly[key] = true
			r.report.Addf(diag.CELCost, pos, "the CEL rule on %s is over the server's cost budget; %s", describePath(n), boundsToAdd(n, rule.Rule+" "+rule.MessageExpression))
		}
		return
	}
	cause := strings.Join(strings.Fields(celExcerpt.ReplaceAllString(r.cause(), "")), " ")
	fix := "correct the rule"
	if missing := undefinedField.FindStringSubmatch(cause); missing != nil {
		var names []string
		n.Walk(func(below *schema.Node) {
			if below != n && below.IsProperty() && !slices.Contains(names, below.Name) {
				names = append(names, below.Name)
			}
		})
		switch {
		case strings.Contains(rule.Rule, "metadata."+missing[1]):
			fix = "a rule sees only name and generateName of a kind's metadata, and an embedded ObjectMeta's fields only with --embedded-object-meta"
		case slices.Contains(names, missing[1]):
			fix = "the schema has that field at another level, so check the path"
		default:
			fix = "use the field's JSON name: " + suggest.Hint(missing[1], names)
		}
	}
	if strings.ContainsAny(rule.Rule, "“”‘’") {
		cause, fix = "it has a curly quote, which gofmt makes of two single quotes in a doc comment", `write the empty string as \"\", or test size() == 0`
	}
	r.report.Addf(diag.InvalidCEL, pos, "the server refuses the CEL rule: %s; %s", cause, fix)
}

func describePath(n *schema.Node) string {
	if n.Parent == nil {
		return n.Types[0].Name
	}
	return n.Path()
}

// boundsToAdd names what the estimate takes to be as large as a request can be:
// the lists and maps around the rule, and what it reads.
func boundsToAdd(n *schema.Node, expression string) string {
	var missing []string
	check := func(n *schema.Node) {
		s := n.Schema
		switch {
		case s.Type == "array" && s.MaxItems == nil:
			missing = append(missing, "MaxItems to "+n.Path())
		case s.AdditionalProperties != nil && s.MaxProperties == nil:
			missing = append(missing, "MaxProperties to "+n.Path())
		case s.Type == "string" && s.MaxLength == nil && len(s.Enum) == 0 && s.Format == "":
			missing = append(missing, "MaxLength to "+n.Path())
		}
	}
	for above := n.Parent; above != nil; above = above.Parent {
		check(above)
	}
	slices.Reverse(missing)
	words := celWord.FindAllString(expression, -1)
	var visit func(n *schema.Node)
	visit = func(n *schema.Node) {
		check(n)
		for _, child := range n.Children {
			if !child.IsProperty() || slices.Contains(words, child.Name) {
				visit(child)
			}
		}
	}
	if visit(n); len(missing) == 0 {
		return "lower the MaxItems and MaxLength of what it reads and of the lists around it, or simplify it"
	}
	return "add +kubebuilder:validation:" + strings.Join(missing, ", ") + " (a bound on both a field and its type does not count)"
}
