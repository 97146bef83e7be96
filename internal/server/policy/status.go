package policy

import (
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/versions"
)

// statusChecks keep the status subresource of the policy's version whole: only a write to /status
// changes the status, and such a write changes nothing else.
func (r route) statusChecks() []check {
	status := r.seenIn.Root.Child("status")
	if status == nil || !status.IsInStatus() {
		return nil
	}
	root := rootOf(r.seenIn)
	c := root.defaulted(status)
	// An object without a status says the same as one with an empty status.
	c.now, c.before = "optional.of("+c.now+".orValue({}))", "optional.of("+c.before+".orValue({}))"
	checks := r.sameChecks(c)
	for i := range checks {
		checks[i].condition = `variables.subresource == "status" || ` + checks[i].condition
	}
	for _, child := range root.Children {
		if child != status {
			checks = append(checks, r.outsideStatusChecks(root.field(child))...)
		}
	}
	return checks
}

// isOutOfReach reports whether no request can set a value of the status. A write to the main resource
// must leave the status alone, and one to /status cannot change the annotation that holds the value.
func (r route) isOutOfReach(p *versions.Place) bool {
	return p.IsInStatus() && !p.Reaches(r.through) && !p.IsBelowFunction(r.through)
}

// sameChecks compare a value part by part where defaults may be in one object and not in the other.
func (r route) sameChecks(c cursor) []check {
	unchanged := func(condition string) check {
		return check{condition: condition, message: fmt.Sprintf(
			"%s can change only through /status; keep the annotation %s as the server has it, and leave it out of a create",
			name(c.Place), annotationOf(r.seenIn))}
	}
	hasDefaults := slices.ContainsFunc(c.Children, func(child *versions.Place) bool {
		return child.Any(func(p *versions.Place) bool { return p.Schema.Default != nil })
	})
	keys := declaredKeys(c.Place)
	// The server has dropped or restored such a part itself, but a release may have left its value in the annotation.
	if c.IsSameIn(r.through) && c.In(r.through).IsInStatus() {
		return []check{unchanged("oldObject == null || " + c.isUnchanged())}
	}
	if !hasDefaults || c.KeepsUnknown() || c.IsList() && len(keys) == 0 {
		return []check{unchanged(c.isUnchanged())}
	}
	if c.Each() != nil {
		sizes := unchanged(fmt.Sprintf("%s.optMap(self, size(self)) == %s.optMap(self, size(self))", c.now, c.before))
		return append([]check{sizes}, c.eachItem(keys, r.sameChecks)...)
	}
	checks := []check{unchanged(c.now + ".hasValue() == " + c.before + ".hasValue()")}
	for _, child := range c.Children {
		checks = append(checks, r.sameChecks(c.defaulted(child))...)
	}
	return checks
}

// outsideStatusChecks are for the fields that are in the status of the request's version only.
func (r route) outsideStatusChecks(c cursor) []check {
	if other := c.In(r.through); other != nil && other.IsInStatus() {
		return []check{{
			condition: `variables.subresource != "status" || ` + c.isUnchanged(),
			message:   name(c.Place) + " cannot change through /status",
		}}
	}
	var checks []check
	for _, child := range c.Children {
		if child.IsField() {
			checks = append(checks, r.outsideStatusChecks(c.field(child))...)
		}
	}
	return checks
}
