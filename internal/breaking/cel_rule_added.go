package breaking

import (
	"reflect"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var celRuleAdded = rule{
	Rule:   change("cel-rule-added", breaksClients, "a CEL rule is new or changed."),
	schema: func(at place, old, current side) { compareRules(at, old.XValidations, current.XValidations) },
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
			at.reportf("the CEL rule %q is new or changed, so objects that were valid may get 422; "+
				"check that it holds for all of them", strings.Join(strings.Fields(rule.Rule), " "))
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
