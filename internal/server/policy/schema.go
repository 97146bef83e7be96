package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/versions"
)

// schemaChecks hold the converted object to the schema of the policy's version.
func (r route) schemaChecks() []check {
	root := rootOf(r.seenIn)
	return append(r.nameChecks(), r.checksOf(root)...)
}

// nameChecks are for the bounds that a schema may put on metadata.name.
func (r route) nameChecks() []check {
	var checks []check
	for _, field := range []string{"name", "generateName"} {
		own := r.seenIn.Root.Schema.Properties["metadata"].Properties[field]
		theirs := r.through.Root.Schema.Properties["metadata"].Properties[field]
		place := &versions.Place{Version: r.seenIn, Parent: &versions.Place{Parent: r.seenIn.Root, Name: "metadata"}, Name: field, Schema: &own}
		at := cursor{Place: place, now: "object.metadata.?" + field, before: "oldObject.?metadata.?" + field}
		checks = append(checks, at.meets(without(demandsOf(&own), demandsOf(&theirs)))...)
	}
	return checks
}

// mostChecks bounds the policy for a large value, such as a pod template, that only its own version has.
const mostChecks = 40

func (r route) checksOf(c cursor) []check {
	if c.Parent != nil && c.IsSameIn(r.through) || r.isOutOfReach(c.Place) {
		return nil
	}
	checks := r.valueChecks(c)
	if c.Each() != nil {
		checks = append(checks, r.keyChecks(c)...)
		checks = append(checks, c.eachItem(declaredKeys(c.Place), r.checksOf)...)
	} else {
		for _, child := range c.Children {
			checks = append(checks, r.requiredChecks(c, child)...)
			checks = append(checks, r.checksOf(c.defaulted(child))...)
		}
	}
	if len(checks) > mostChecks && !c.Reaches(r.through) && !c.IsBelowFunction(r.through) {
		return []check{c.frozen()}
	}
	return checks
}

// frozen lets a value only stay or go. It stands in for what CEL cannot check.
func (c cursor) frozen() check {
	return check{
		condition: fmt.Sprintf("!%s.hasValue() || %s", c.now, c.isUnchanged()),
		message:   fmt.Sprintf("%s can be set only through %s", name(c.Place), c.Version.Name),
	}
}

// counterpart returns the place in the request's version at which the server has already checked the same value,
// or nil.
func (r route) counterpart(p *versions.Place) *versions.Place {
	if p.PassesFunction(r.through) {
		return nil
	}
	return p.In(r.through)
}

// Unchecked returns what a place's schema demands beyond that of another version, in the words of the policy's messages.
// cannotCheck says that the policy therefore lets no request through that version change the value.
func Unchecked(p *versions.Place, through *versions.Version) (words []string, cannotCheck bool) {
	for _, d := range (route{through: through, seenIn: p.Version}).demands(p) {
		words = append(words, d.words)
		cannotCheck = cannotCheck || d.test == ""
	}
	return words, cannotCheck
}

func (r route) demands(p *versions.Place) []demand {
	own := demandsOf(p.Schema)
	other := r.counterpart(p)
	// Decoding into the conversion's Go types has checked the JSON type of most values. But Go takes null for any
	// item, and a type with its own decoder may take anything.
	isUnchecked := !p.IsIn(r.through) && (p.Parent != nil && !p.IsField() || p.Go != nil && p.Go.HasOwnCodec())
	if isUnchecked || p.IsIn(r.through) && !p.PassesFunction(r.through) && (other == nil || other.Schema.Type != p.Schema.Type) {
		own = append(own, typeDemand(p.Schema)...)
	}
	if other == nil || p.IsStruct() && !sharesFields(p, other) {
		return own
	}
	return slices.DeleteFunc(without(own, demandsOf(other.Schema)), func(d demand) bool { return d.isImpliedBy(other.Schema) })
}

// sharesFields reports whether two structs have the same values under the same names, so that oneOf and the like mean the same.
func sharesFields(p, other *versions.Place) bool {
	differs := func(child *versions.Place) bool {
		return child.In(other.Version) != other.Child(child.Name) || other.Child(child.Name) == nil
	}
	return len(p.Children) == len(other.Children) && !slices.ContainsFunc(p.Children, differs)
}

func (r route) valueChecks(c cursor) []check {
	checks := c.meets(r.demands(c.Place))
	for _, rule := range c.Schema.XValidations {
		if !r.hasChecked(c.Place, rule) {
			checks = append(checks, c.follows(rule))
		}
	}
	return checks
}

func (c cursor) meets(demands []demand) []check {
	var checks []check
	for _, d := range demands {
		if d.test == "" {
			checks = append(checks, c.frozen())
			continue
		}
		checks = append(checks, check{
			condition: fmt.Sprintf("%s || %s.optMap(self, %s).orValue(true)", c.isUnchanged(), c.now, d.test),
			message:   name(c.Place) + " must " + d.words,
		})
	}
	return checks
}

// requiredChecks let a field be missing where it was missing before.
func (r route) requiredChecks(c cursor, p *versions.Place) []check {
	other := r.counterpart(p)
	isRequiredThere := other != nil && other.IsRequired() && other.Parent == c.In(r.through) && !c.PassesFunction(r.through)
	if !p.IsRequired() || isRequiredThere {
		return nil
	}
	now, before := optionalField(c.now, p.Name), optionalField(c.before, p.Name)
	isThere := now + ".hasValue()"
	if !p.Schema.Nullable {
		isThere = now + ".optMap(value, value != null).orValue(false)"
	}
	return []check{{
		condition: fmt.Sprintf("!%s.hasValue() || %s || %s.hasValue() && !%s.hasValue()", c.now, isThere, c.before, before),
		message:   name(p) + " is required",
	}}
}

func declaredKeys(list *versions.Place) []*versions.Place {
	var keys []*versions.Place
	for _, name := range list.Schema.XListMapKeys {
		if key := list.Each().Child(name); key != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// keyChecks refuse two items with the same keys.
func (r route) keyChecks(c cursor) []check {
	keys := declaredKeys(c.Place)
	if len(keys) == 0 {
		return nil
	}
	if other := r.counterpart(c.Place); other != nil && !c.Each().PassesFunction(r.through) {
		isNoOwnKey := func(key *versions.Place) bool {
			return key.PassesFunction(r.seenIn) || !slices.Contains(keys, key.In(r.seenIn))
		}
		if theirs := declaredKeys(other); len(theirs) > 0 && !slices.ContainsFunc(theirs, isNoOwnKey) {
			return nil
		}
	}
	return c.meets([]demand{{
		test:  "self.all(a, self.exists_one(b, " + haveSameKeys(c.Place, keys, "a", "b") + "))",
		words: "not have two items with the same " + strings.Join(c.Schema.XListMapKeys, " and "),
	}})
}

// scaleChecks hold a write to /scale to the other version's bounds for the replicas.
//
// Such a request has only a Scale. If a rule of a struct around the replicas reads them, there is
// nothing to evaluate it on, so the count can be changed only through the rule's version.
func (r route) scaleChecks() []check {
	written := r.through.Replicas()
	if written == nil || written.In(r.seenIn) == nil {
		return nil
	}
	count := func(object string) string { return "optional.of(" + object + ".?spec.?replicas.orValue(0))" }
	c := cursor{Place: written.In(r.seenIn), now: count("object"), before: count("oldObject")}
	if ScalesOnlyIn(r.seenIn, r.through) {
		return []check{{
			condition: c.isUnchanged(),
			message:   fmt.Sprintf("a rule of %s reads %s; scale through %[1]s", r.seenIn.Name, name(c.Place)),
		}}
	}
	return r.valueChecks(c)
}

// ScalesOnlyIn reports whether a rule of one version keeps /scale of another from changing the count.
func ScalesOnlyIn(v, through *versions.Version) bool {
	written := through.Replicas()
	if written == nil || written.In(v) == nil {
		return false
	}
	r := route{through: through, seenIn: v}
	for p := written.In(v); p.Parent != nil; p = p.Parent {
		for _, rule := range p.Parent.Schema.XValidations {
			if translate(p.Parent, rule).reads(written.In(v)) && !r.hasChecked(p.Parent, rule) {
				return true
			}
		}
	}
	return false
}
