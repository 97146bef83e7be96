package probe

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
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

const tries = 300

// Failures searches values for a rule that looks as if it could fail. A value counts only
// if the rules around it that ask for fields or types accept it: those may be its guards.
//
// An error refuses an object just as false does, so it does harm only where the rule means to take
// the object. That is taken to be so in two cases. The rule passes once the unset field has its zero
// value, as `self.mirrors.size() <= 3` does. Or it never passes without the field, which is then not
// optional at all. `self.mode != 'Spread' || self.mirrors.size() > 0` is neither: it wants mirrors.
func Failures(n *schema.Node, rule Rule) []Failure {
	reading := Read(n, rule.Rule)
	usesIntOrString := slices.ContainsFunc(slices.Collect(maps.Keys(reading.Used)), isIntOrString)
	if len(reading.unguarded) == 0 && !usesIntOrString {
		return nil
	}
	t := newTrial(n, rule)
	if t == nil {
		return nil
	}

	// shortest holds an example for each field, and meantToPass one that passes with the field's zero value.
	shortest, meantToPass, passesWithout := examples{}, examples{}, nodeSet{}
	for range tries {
		value, old := t.sample()
		switch complaint, counts := t.run(value, old); {
		case !counts:
		case complaint == "":
			for unset := range reading.unguarded {
				passesWithout[unset] = passesWithout[unset] || len(t.lackingIn(value, unset)) > 0
			}
		case reading.unsetIn(complaint) != nil:
			shortest.offer(reading.unsetIn(complaint), value)
			if t.passesWithZeros(value, old) {
				meantToPass.offer(reading.unsetIn(complaint), value)
			}
		case usesIntOrString && strings.Contains(complaint, "no such overload"):
			shortest.offer(nil, value)
		}
	}
	var failures []Failure
	for unset, example := range shortest {
		isHarmful := meantToPass[unset] != "" || !passesWithout[unset]
		if unset == nil || isHarmful && !isAskedForAbove(n, unset) {
			failures = append(failures, Failure{unset, cmp.Or(meantToPass[unset], example)})
		}
	}
	slices.SortFunc(failures, func(a, b Failure) int { return cmp.Compare(a.path(), b.path()) })
	return failures
}

// examples holds the shortest value that has failed on each field.
type examples map[*schema.Node]string

func (e examples) offer(unset *schema.Node, value any) {
	if example := shortJSON(value); e[unset] == "" || len(example) < len(e[unset]) {
		e[unset] = example
	}
}

// NeedsStatus reports whether a rule at the root refuses new objects because they have no status:
// it ends in an error on some, or passes on none.
func NeedsStatus(root *schema.Node, rule Rule) bool {
	reading := Read(root, rule.Rule)
	runsOnCreate := !reading.IsTransition || IsOldOptional(rule)
	if !runsOnCreate || !reading.Mentioned[root.Child("status")] {
		return false
	}
	t := newTrial(root, rule)
	if t == nil {
		return false
	}
	var passesWith, passesWithout bool
	for range tries {
		value, _ := t.sample()
		complaint, counts := t.run(value, nil)
		passesWith = passesWith || counts && complaint == "" && value.(map[string]any)["status"] != nil
		delete(value.(map[string]any), "status")
		if complaint, counts = t.run(value, nil); counts && strings.HasPrefix(complaint, noSuchKey+"status ") {
			return true
		}
		passesWithout = passesWithout || !counts || complaint == ""
	}
	return passesWith && !passesWithout && !slices.ContainsFunc(slices.Collect(maps.Keys(reading.Used)), isOutsideStatus)
}

// isOutsideStatus reports whether a node is outside the status. A rule that uses such a node may pass on values
// which the sampler has not tried.
func isOutsideStatus(n *schema.Node) bool { return !n.IsInStatus() }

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

const noSuchKey = "no such key: "

// unsetIn returns the unguarded field that a complaint is about, or nil.
func (r *Reading) unsetIn(complaint string) *schema.Node {
	if named := r.unsetNamedIn(complaint); len(named) > 0 {
		return slices.MinFunc(named, func(a, b *schema.Node) int { return cmp.Compare(a.Path(), b.Path()) })
	}
	return nil
}

// unsetNamedIn returns the unguarded fields with the name that a complaint misses.
func (r *Reading) unsetNamedIn(complaint string) []*schema.Node {
	rest, isAboutKey := strings.CutPrefix(complaint, noSuchKey)
	key, _, _ := strings.Cut(rest, " ")
	name, _ := apiservercel.Unescape(key)
	return slices.DeleteFunc(slices.Collect(maps.Keys(r.unguarded)), func(n *schema.Node) bool { return !isAboutKey || n.Name != name })
}
