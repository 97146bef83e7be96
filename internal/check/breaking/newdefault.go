package breaking

import (
	"math"
	"regexp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
	"github.com/crdsmith/crdsmith/internal/server/admit"
)

// checkNewDefault looks for what would refuse the default of a new field.
//
// No old request has the field, so the server adds it to each one before it validates. The request
// then has to pass the field's own schema, and any check further up that can see a field without
// having been changed for it. A new or changed CEL rule is left to cel-rule-added.
func checkNewDefault(at place, f field) {
	checkRoomForDefault(at, f.parent)
	if reason := admit.RefusalOfDefault(*f.current, hasRuleAbove(at)); reason != "" {
		at.about("refused").reportf("the field is new, and the server refuses its default (%s), "+
			"so requests that were valid get 422; correct the default", reason)
	}
	above, steps := at.node.CurrentRoot, at.node.Steps
	for ; len(steps) > 0 && above != nil; above, steps = below(*above, steps[0]), steps[1:] {
		if check := checkThatSees(*above, steps); check != "" {
			at.reportf("the field is new, and %s above it sees its default, so requests that were valid may get 422; "+
				"remove the default, or check that it passes", check)
			return
		}
	}
}

// hasRuleAbove reports whether a struct, list or map that holds the place has a CEL rule.
func hasRuleAbove(at place) bool {
	above, steps := at.node.CurrentRoot, at.node.Steps
	for ; len(steps) > 0 && above != nil; above, steps = below(*above, steps[0]), steps[1:] {
		if len(above.XValidations) > 0 {
			return true
		}
	}
	return false
}

// checkRoomForDefault reports a new field whose default makes a full object too large.
func checkRoomForDefault(at place, parent pair) {
	bound, isBounded := parent.current.demands.bounds["maxProperties"]
	if !isBounded {
		return
	}
	fullest := float64(len(parent.old.Properties))
	if at.keptUnknownIn(parent.old) {
		fullest = math.Inf(1)
	}
	if oldBound, wasBounded := parent.old.demands.bounds["maxProperties"]; wasBounded {
		fullest = min(fullest, -oldBound.limit)
	}
	for name, property := range parent.current.Properties {
		if parent.old.property(name) == nil && property.Default != nil {
			fullest++
		}
	}
	if fullest > -bound.limit {
		at.reportf("the field is new, and its default counts towards the parent's maxProperties of %v, "+
			"so requests that were valid get 422; remove the default, or raise the bound", -bound.limit)
	}
}

// untypedCall matches the CEL functions that take a struct of any type. Without them, a rule can
// compare a struct only with another of the same schema, which gets the same default.
var untypedCall = regexp.MustCompile(`\b(dyn|format)\s*\(`)

// checkThatSees names a check of a schema whose result may depend on the field at some steps below, or returns "".
func checkThatSees(s props, steps []string) string {
	if len(s.Enum) > 0 {
		return "an enum"
	}
	for _, rule := range s.XValidations {
		if untypedCall.MatchString(rule.Rule) {
			return "a CEL rule with dyn() or format()"
		}
	}
	if slices.ContainsFunc(branchesOf(s), func(branch props) bool { return branchSees(branch, steps) }) {
		return "a oneOf, anyOf, allOf or not"
	}
	return ""
}

func branchesOf(s props) []props {
	branches := slices.Concat(s.AllOf, s.AnyOf, s.OneOf)
	if s.Not != nil {
		branches = append(branches, *s.Not)
	}
	return branches
}

func branchSees(branch props, steps []string) bool {
	if len(steps) == 0 || checkThatSees(branch, steps) != "" {
		return true
	}
	countsFields := branch.MinProperties != nil || branch.MaxProperties != nil
	if len(steps) == 1 && (countsFields || slices.Contains(branch.Required, steps[0])) {
		return true
	}
	inner := below(branch, steps[0])
	if steps[0] == celproof.Element && inner == nil {
		// A branch names the keys of a map as if they were fields.
		for _, entry := range branch.Properties {
			if branchSees(entry, steps[1:]) {
				return true
			}
		}
	}
	return inner != nil && branchSees(*inner, steps[1:])
}

// below returns nil for a step that the schema does not describe.
func below(s props, step string) *props {
	if step == celproof.Element {
		return elementOf(s)
	}
	return side{props: &s}.property(step)
}
