package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var invalidCEL = rule{
	Rule: mistake("invalid-cel", diag.Error, "A CEL rule does not compile."),
	crd: func(r reporter, m *manifest) {
		for _, refused := range m.refusalsAbout(aboutCEL) {
			explainCEL(r, refused)
		}
	},
}

var (
	undefinedField = regexp.MustCompile(`undefined field '([^']*)'`)
	// celExcerpt matches what the compiler prints around its message.
	celExcerpt = regexp.MustCompile(`(?m)^ \|.*$|ERROR: <input>:|compilation failed: `)
)

func explainCEL(r reporter, refused refusal) {
	n, written := refused.node, refused.celRule()
	if written == nil {
		r.reportf(n.Pos(), "the server refuses a CEL rule at or below %s: %s; correct the rule", n.Path(), refused.cause())
		return
	}
	cause := strings.Join(strings.Fields(celExcerpt.ReplaceAllString(refused.cause(), "")), " ")
	fix := "correct the rule"
	if missing := undefinedField.FindStringSubmatch(cause); missing != nil {
		fix = howToNameField(n, written.Rule, missing[1])
	}
	if list := unkeyedListAround(n); list != nil && strings.Contains(cause, "uncorrelatable") {
		cause = "it reads oldSelf, and without keys the server cannot tell which old item of " + goName(list) + " an item replaces"
		fix = "give " + goName(list) + " +listType=map and a +listMapKey, or make that whole list immutable"
	}
	if strings.ContainsAny(written.Rule, "“”‘’") {
		cause = "it has a curly quote, which gofmt makes of two single quotes in a doc comment"
		fix = `write the empty string as \"\", or test size() == 0`
	}
	r.reportf(refused.celRulePos(), "the server refuses the CEL rule: %s; %s", cause, fix)
}

func howToNameField(n *schema.Node, expression, missing string) string {
	var names []string
	var remover *load.Marker
	n.Walk(func(below *schema.Node) {
		for _, removed := range below.Removed {
			if removed.Name == missing {
				remover = removed.RemovedBy
			}
		}
		if below != n && below.IsProperty() && !slices.Contains(names, below.Name) {
			names = append(names, below.Name)
		}
	})
	switch {
	case remover != nil && schema.GateOf(remover) != "":
		return "the gate " + schema.GateOf(remover) + " decides whether the field is there, " +
			"so make the rule a +crdsmith:override with rule, message and featureGate"
	case remover != nil:
		return "an override removes the field, so keep that, or move the rule to the uses that have it"
	case strings.Contains(expression, "metadata."+missing):
		return "a rule sees only name and generateName of a kind's metadata, " +
			"and an embedded ObjectMeta's fields only if you set embedded-object-meta in crdsmith.yaml"
	case slices.Contains(names, missing):
		return "the schema has that field at another level, so check the path"
	}
	return "use the field's JSON name: " + suggest.Hint(missing, names)
}

// unkeyedListAround returns the outermost list above a node that has no keys, or nil.
func unkeyedListAround(n *schema.Node) (list *schema.Node) {
	for above := n.Parent; above != nil; above = above.Parent {
		if above.Schema.Type == "array" && len(above.Schema.XListMapKeys) == 0 {
			list = above
		}
	}
	return list
}
