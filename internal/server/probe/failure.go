package probe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Rule is one CEL rule of a schema.
type Rule = apiextensionsv1.ValidationRule

// Failure is a value on which a rule ends in an error, and not in true or false.
type Failure struct {
	// Unset is the field that the rule has read in vain. Without one, a call does not
	// take the side of an int-or-string that the value has.
	Unset *schema.Node
	// Example is the value of self, cut down to what the rules mention.
	Example string
}

const (
	tries = 300
	// onTrial is the message by which the rule's errors are told from the others'.
	onTrial = "(on trial)"
)

// Failures searches values for a rule that looks as if it could fail. A value counts only
// if the rules around it that ask for fields or types accept it: those may be its guards.
func Failures(n *schema.Node, rule Rule) []Failure {
	reading := Read(n, rule.Rule)
	usesIntOrString := slices.ContainsFunc(slices.Collect(maps.Keys(reading.Used)), isIntOrString)
	if len(reading.unguarded) == 0 && !usesIntOrString {
		return nil
	}
	t := trial{readings: []*Reading{reading}, rules: map[*schema.Node]rules{}}
	t.addGuards(n, rule)
	t.rules[n] = append(t.rules[n], Rule{Rule: rule.Rule, OptionalOldSelf: rule.OptionalOldSelf, Message: onTrial})
	j := newJudge(n, func(n *schema.Node) rules { return t.rules[n] })
	if j == nil {
		return nil
	}

	examples := map[*schema.Node]string{}
	s := newSampler(t.readings...)
	for range tries {
		value, err := tryOne(j, s, n, reading.IsTransition)
		unset := reading.unsetIn(err)
		if unset == nil && (!usesIntOrString || !strings.Contains(err, "no such overload")) {
			continue
		}
		if example := shortJSON(value); examples[unset] == "" || len(example) < len(examples[unset]) {
			examples[unset] = example
		}
	}
	var failures []Failure
	for unset, example := range examples {
		if unset == nil || !isAskedForAbove(n, unset) {
			failures = append(failures, Failure{unset, example})
		}
	}
	slices.SortFunc(failures, func(a, b Failure) int { return cmp.Compare(a.path(), b.path()) })
	return failures
}

// isAskedForAbove reports whether a rule further up than n may be what requires a field.
func isAskedForAbove(n, field *schema.Node) bool {
	for above := n.Parent; above != nil; above = above.Parent {
		for _, rule := range above.Schema.XValidations {
			if reading := Read(above, rule.Rule); reading.asksForm && reading.Mentioned[field] {
				return true
			}
		}
	}
	return false
}

func (f Failure) path() string {
	if f.Unset == nil {
		return ""
	}
	return f.Unset.Path()
}

func isIntOrString(n *schema.Node) bool { return n.Schema.XIntOrString }

// trial holds the rules that run beside the one on trial, whose reading is the first.
type trial struct {
	readings []*Reading
	rules    map[*schema.Node]rules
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

// tryOne returns a random value, with the complaint of the rule on trial if no other has one.
func tryOne(j *judge, s *sampler, n *schema.Node, isTransition bool) (value any, complaint string) {
	s.density = pick(s, []float64{0.2, 0.5, 0.8})
	value = s.sample(n)
	var old any
	if isTransition {
		old = pick(s, []any{value, s.sample(n)})
		if len(j.evaluate(old, nil)) > 0 {
			return value, ""
		}
	}
	errs := j.evaluate(value, old)
	if len(errs) == 0 || slices.ContainsFunc(errs, isRefusalOfAnother) {
		return value, ""
	}
	i := slices.IndexFunc(errs, func(err *field.Error) bool { return strings.HasSuffix(err.Detail, onTrial) })
	if i < 0 {
		return value, ""
	}
	return value, errs[i].Detail
}

// isRefusalOfAnother leaves out another rule's own failure, or two rules with one fault
// would cover for each other.
func isRefusalOfAnother(err *field.Error) bool {
	return !strings.HasSuffix(err.Detail, onTrial) && !strings.HasPrefix(err.Detail, noSuchKey)
}

const noSuchKey = "no such key: "

// unsetIn returns the unguarded field that a complaint is about, or nil.
func (r *Reading) unsetIn(complaint string) *schema.Node {
	rest, isAboutKey := strings.CutPrefix(complaint, noSuchKey)
	key, _, _ := strings.Cut(rest, " ")
	name, _ := apiservercel.Unescape(key)
	var found *schema.Node
	for n := range r.unguarded {
		if isAboutKey && n.Name == name && (found == nil || n.Path() < found.Path()) {
			found = n
		}
	}
	return found
}
