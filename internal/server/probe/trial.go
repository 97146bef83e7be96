package probe

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// onTrial is the message by which the rule's errors are told from the others'.
const onTrial = "(on trial)"

// trial runs one rule on random values, beside the rules that may be its guards.
type trial struct {
	node *schema.Node
	// readings starts with that of the rule on trial.
	readings []*Reading
	rules    map[*schema.Node]rules
	judge    *judge
	sampler  *sampler
}

// newTrial returns nil for a schema that the server would refuse.
func newTrial(n *schema.Node, rule Rule) *trial {
	t := &trial{node: n, readings: []*Reading{Read(n, rule.Rule)}, rules: map[*schema.Node]rules{}}
	t.addGuards(n, rule)
	t.rules[n] = append(t.rules[n], Rule{Rule: rule.Rule, OptionalOldSelf: rule.OptionalOldSelf, Message: onTrial})
	if t.judge = newJudge(n, func(n *schema.Node) rules { return t.rules[n] }); t.judge == nil {
		return nil
	}
	t.sampler = newSampler(t.readings...)
	return t
}

func (t *trial) addGuards(n *schema.Node, except Rule) {
	for _, rule := range n.Schema.XValidations {
		if reading := Read(n, rule.Rule); rule.Rule != except.Rule && reading.asksForm {
			t.readings = append(t.readings, reading)
			t.rules[n] = append(t.rules[n], rule)
		}
	}
	for _, child := range n.Children {
		if t.readings[0].Mentioned[child] {
			t.addGuards(child, Rule{})
		}
	}
}

// sample returns a random value, and for a rule that reads oldSelf the value that it replaces.
func (t *trial) sample() (value, old any) {
	s := t.sampler
	s.density = pick(s, []float64{0.2, 0.5, 0.8})
	value = s.sample(t.node)
	if t.readings[0].IsTransition {
		old = pick(s, []any{value, s.sample(t.node)})
	}
	return value, old
}

// run returns the complaint of the rule on trial, or "". A value that another rule refuses does not count.
func (t *trial) run(value, old any) (complaint string, counts bool) {
	if old != nil && len(t.judge.evaluate(old, nil)) > 0 {
		return "", false
	}
	errs := t.judge.evaluate(value, old)
	if slices.ContainsFunc(errs, isRefusalOfAnother) {
		return "", false
	}
	if i := slices.IndexFunc(errs, func(err *field.Error) bool { return strings.HasSuffix(err.Detail, onTrial) }); i >= 0 {
		return errs[i].Detail, true
	}
	return "", true
}

// isRefusalOfAnother reports whether another rule has refused the value. An error on an unset field does not
// count, or two rules with the same fault would cover for each other.
func isRefusalOfAnother(err *field.Error) bool {
	return !strings.HasSuffix(err.Detail, onTrial) && !strings.HasPrefix(err.Detail, noSuchKey)
}

// passesWithZeros gives each field that the rule misses its zero value, until the rule has a result.
func (t *trial) passesWithZeros(value, old any) bool {
	value, old = runtime.DeepCopyJSONValue(value), runtime.DeepCopyJSONValue(old)
	for {
		errs := slices.DeleteFunc(t.judge.evaluate(value, old), func(err *field.Error) bool { return !strings.HasSuffix(err.Detail, onTrial) })
		if len(errs) == 0 {
			return true
		}
		hasFilled := false
		for _, unset := range t.readings[0].unsetNamedIn(errs[0].Detail) {
			for _, object := range append(t.lackingIn(value, unset), t.lackingIn(old, unset)...) {
				object[unset.Name], hasFilled = zeroValue(unset), true
			}
		}
		if !hasFilled {
			return false
		}
	}
}

// lackingIn returns the objects in a value of the trial's node that could have a field, and do not.
func (t *trial) lackingIn(value any, unset *schema.Node) []map[string]any {
	var lacking []map[string]any
	for _, part := range t.partsAt(value, unset.Parent) {
		if object, isObject := part.(map[string]any); isObject && object[unset.Name] == nil {
			lacking = append(lacking, object)
		}
	}
	return lacking
}

// partsAt returns what a value of the trial's node holds at a node below that.
func (t *trial) partsAt(value any, n *schema.Node) []any {
	if n == t.node {
		return []any{value}
	}
	var parts []any
	for _, outer := range t.partsAt(value, n.Parent) {
		items, _ := outer.([]any)
		parts = append(parts, items...)
		fields, _ := outer.(map[string]any)
		for name, part := range fields {
			if name == n.Name || !n.IsProperty() {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// zeroValue is what Go would read for an unset field, as far as the field's format allows.
func zeroValue(n *schema.Node) any {
	switch {
	case formatSamples[n.Schema.Format] != "":
		return formatSamples[n.Schema.Format]
	case n.Schema.XIntOrString:
		return int64(0)
	case n.Schema.Type == "array":
		return []any{}
	case scalarZeros[n.Schema.Type] != nil:
		return scalarZeros[n.Schema.Type]
	}
	return map[string]any{}
}
