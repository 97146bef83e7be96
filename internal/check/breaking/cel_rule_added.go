package breaking

import (
	"cmp"
	"reflect"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var celRuleAdded = rule{
	Rule: change("cel-rule-added", breaksClients, "a new or changed CEL rule may refuse an object that was valid."),
	schema: func(at place, old, current side) {
		compareRules(at, old.XValidations, current.XValidations)
		// A new format has a finding of its own.
		if len(addedFormats(old, current)) == 0 && at.node.RetypesRules() {
			at.reportf("without the format %s, the CEL rules that read it get a value of another type, "+
				"and may refuse objects that were valid; keep the format", cmp.Or(old.Format, "as it was written"))
		}
	},
}

func compareRules(at place, old, current apiextensionsv1.ValidationRules) {
	if len(old)+len(current) == 0 || reflect.DeepEqual(old, current) {
		return
	}
	var before, after []demand
	for _, rule := range old {
		before = append(before, demandsOf(rule)...)
	}
	added := false
	for _, rule := range current {
		demands := demandsOf(rule)
		after = append(after, demands...)
		if demandsMore(demands, before) {
			added = true
			checkNewRule(at, rule)
		}
	}
	switch {
	case added:
	case demandsMore(before, after):
		at.safef("a CEL rule is gone or allows more")
	default:
		*at.descriptions++
	}
}

func checkNewRule(at place, rule apiextensionsv1.ValidationRule) {
	text := strings.Join(strings.Fields(rule.Rule), " ")
	if !at.keptUnknownFields && at.node.Holds(rule) {
		at.safef("the CEL rule %q is new or changed, and holds for every object that was valid", text)
		return
	}
	at.about(text, orZero(rule.OptionalOldSelf)).reportf(
		"the CEL rule %q is new or changed, so objects that were valid may get 422; "+
			"check that it holds for all of them", text)
}
