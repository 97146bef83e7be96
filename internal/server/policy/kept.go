package policy

import (
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

// A value that the request's version cannot show travels in an annotation. A client that replaces
// the object with a manifest of its own leaves that out, and would erase the value unawares.
// The checks here refuse that. A hidden value may still go in these ways:
//
//   - it is the default, and so comes back;
//   - the client removes a struct, item or entry around it;
//   - a manager moves its apply to another version, and so gives up the fields that it had in the old one.

func annotationOf(v *versions.Version) string {
	return convert.Prefix(v.CRD.Object.Spec.Group) + v.Name
}

func (r route) keptChecks() []check { return r.keptIn(rootOf(r.seenIn), "") }

// keptIn returns the checks at and below a place that the request's version has at least a part of. isRemoved is
// CEL that ends in "|| ". It tests that the client has removed the nearest removable value around the place.
func (r route) keptIn(c cursor, isRemoved string) []check {
	other := c.In(r.through)
	if c.IsSameIn(r.through) || c.Retyped || other != nil && other.Retyped || other == nil && c.IsIn(r.through) {
		return nil
	}
	if other != nil && c.Parent != nil && !other.Stays() {
		isRemoved = "!" + c.now + ".hasValue() || "
	}
	keys := c.Keys()
	switch {
	case c.IsList() && len(keys) == 0:
		return r.keptInUnkeyed(c)
	case c.Each() != nil:
		return c.reversed().eachItem(keys, func(item cursor) []check {
			return r.keptIn(item.reversed(), "!"+item.before+".hasValue() || ")
		})
	}

	var checks []check
	for _, child := range c.Children {
		inner := c.field(child)
		if child.Reaches(r.through) || child.IsRebuiltFrom(r.through) {
			checks = append(checks, r.keptIn(inner, isRemoved)...)
		}
		if !child.Reaches(r.through) && !child.IsBelowFunction(r.through) && !r.isOutOfReach(child) {
			checks = append(checks, r.kept(child, fmt.Sprintf("!(%s) || %s%s.hasValue()", isChosen(child, inner.before), isRemoved, inner.now)))
		}
	}
	if c.KeepsUnknown() && (other == nil || !other.KeepsUnknown()) && c.Parent != nil {
		condition := fmt.Sprintf("%s%s.orValue({}).all(key, key in %s || %s[?key].hasValue())", isRemoved, c.before, fieldNames(c.Place), c.now)
		checks = append(checks, r.kept(c.Place, condition))
	}
	return checks
}

func (r route) kept(p *versions.Place, condition string) check {
	// The version itself would let an immutable field go too, but then it could come back with another value.
	if !p.Any(hasTransitionRule) {
		condition += " || variables.managerMoves"
	}
	return check{condition: condition, message: fmt.Sprintf(
		"the request would erase a value in %s; keep the annotation %s as the server has it, or remove the value through %s",
		name(p), annotationOf(r.seenIn), r.seenIn.Name)}
}

func hasTransitionRule(p *versions.Place) bool {
	return slices.ContainsFunc(p.Schema.XValidations, func(rule apiextensionsv1.ValidationRule) bool {
		return translate(p, rule).readsOld
	})
}

func fieldNames(p *versions.Place) string {
	var names []string
	for _, child := range p.Children {
		names = append(names, quote(child.Name))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// isChosen tests that a field has a value which neither the server nor Go has put there unasked.
func isChosen(p *versions.Place, optional string) string {
	unasked := p.Default()
	if unasked == "" && p.SendsZero() {
		unasked = p.Zero()
	}
	if unasked == "" {
		return optional + ".hasValue()"
	}
	return fmt.Sprintf("%s.orValue(%s) != %[2]s", optional, literal(unasked))
}

// keptInUnkeyed cannot follow an item, and so counts: no more items may lose their hidden values than the list has lost.
func (r route) keptInUnkeyed(c cursor) []check {
	holds := r.holdsHidden(c.Each(), "optional.of(item)", 0)
	if holds == "" {
		return nil
	}
	now, before := c.now+".orValue([])", c.before+".orValue([])"
	return []check{r.kept(c.Place, fmt.Sprintf(
		"size(%[2]s.filter(item, %[3]s)) - size(%[1]s.filter(item, %[3]s)) <= [0, size(%[2]s) - size(%[1]s)].max()", now, before, holds))}
}

// holdsHidden tests that an optional value has a part which the request's version cannot show. It returns "" if it cannot have one.
func (r route) holdsHidden(p *versions.Place, value string, depth int) string {
	if p.IsSameIn(r.through) || p.PassesFunction(r.through) || p.IsBelowFunction(r.through) {
		return ""
	}
	if p.Each() != nil {
		item := fmt.Sprint("inner", depth)
		items, inner := value+".orValue([])", "optional.of("+item+")"
		if !p.IsList() {
			items, inner = value+".orValue({})", value+"[?"+item+"]"
		}
		if holds := r.holdsHidden(p.Each(), inner, depth+1); holds != "" {
			return fmt.Sprintf("%s.exists(%s, %s)", items, item, holds)
		}
		return ""
	}
	var tests []string
	for _, child := range p.Children {
		if !child.Reaches(r.through) && !child.IsRebuiltFrom(r.through) {
			tests = append(tests, isChosen(child, optionalField(value, child.Name)))
		} else if holds := r.holdsHidden(child, withoutNull(child, optionalField(value, child.Name)), depth); holds != "" {
			tests = append(tests, holds)
		}
	}
	return strings.Join(tests, " || ")
}

// annotationChecks protect what keptChecks cannot: the hidden values below a hand-written function.
// They look at the request in its own version, where the conversion has marked the annotation.
func (r route) annotationChecks(k *versions.Kind) []check {
	if !k.NeedsFunctions() {
		return nil
	}
	key := quote(annotationOf(r.seenIn))
	return []check{{
		condition: fmt.Sprintf(`!oldObject.?metadata.?annotations[?%s].orValue("").startsWith(%s) || `+
			`object.metadata.?annotations[?%[1]s].hasValue() || size(variables.overflow) > 0 || variables.managerMoves`,
			key, quote(convert.GuardedPrefix)),
		message: fmt.Sprintf("the request would erase values of %s; keep the annotation %s as the server has it, or remove them through %[1]s",
			r.seenIn.Name, annotationOf(r.seenIn)),
	}}
}
