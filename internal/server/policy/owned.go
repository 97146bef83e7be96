package policy

import (
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/versions"
)

// Server-side apply works out what to remove in each version that any manager has used. It counts
// an empty list with keys as nothing, and removes a struct that is left with nothing. So take
//
//	tls: {hosts: [], secret: a}
//
// where an old version lacks secret. In that version tls holds nothing, and an apply that drops
// another of its fields removes all of tls. No conversion can tell that from a client's own
// removal. But managedFields can: a manager then owns a struct that is not there.

// ownedChecks refuse such an apply. They are for requests through any version.
func ownedChecks(k *versions.Kind, v *versions.Version) []check {
	var checks []check
	v.Root.Walk(func(p *versions.Place) {
		mayVanishIn := func(other *versions.Version) bool {
			theirs := p.In(other)
			return other != v && theirs != nil && !theirs.Stays() && !p.IsSameIn(other) && hasListWithKeys(theirs)
		}
		if p.IsField() && p.IsStruct() && slices.ContainsFunc(k.Versions, mayVanishIn) {
			checks = append(checks, stillOwned(p))
		}
	})
	return checks
}

// hasListWithKeys looks at the fields of a struct, and at those of the structs in it.
func hasListWithKeys(p *versions.Place) bool {
	isKeyed := p.Schema.XListType != nil && *p.Schema.XListType != "atomic"
	return isKeyed || p.IsStruct() && slices.ContainsFunc(p.Children, hasListWithKeys)
}

// stillOwned counts, since CEL cannot match a list's items with their names in managedFields.
func stillOwned(p *versions.Place) check {
	names := p.NamesFrom(p.Version.Root)
	now, before := countValues(wholeObject, p.Version.Root, names), countValues(wholeOldObject, p.Version.Root, names)
	around := names[:len(names)-1]
	removedAround := countValues(wholeOldObject, p.Version.Root, around) + " - " + countValues(wholeObject, p.Version.Root, around)
	claims := countClaims("entry.?fieldsV1", p.Version.Root, names)
	entries := func(object, comparison string) string {
		return fmt.Sprintf("%s.?metadata.?managedFields.orValue([]).filter(entry, entry.apiVersion == object.apiVersion && entry.manager %s variables.manager)",
			object, comparison)
	}
	keepsOwn := fmt.Sprintf("%s.all(entry, %s <= %s)", entries("object", "=="), claims, now)
	keepsOthers := fmt.Sprintf("%s >= %s || %s.all(entry, %s <= %[1]s + [0, %[5]s].max())", now, before, entries("oldObject", "!="), claims, removedAround)
	return check{
		condition: fmt.Sprintf("!variables.isApply || %s && (%s)", keepsOwn, keepsOthers),
		message: fmt.Sprintf("the apply would erase %s, since another version shows only an empty list there; "+
			"leave that list out, or make this change with a patch", name(p)),
	}
}

// countValues returns CEL for how many values there are at a path below an optional value.
func countValues(value string, p *versions.Place, names []string) string {
	if len(names) == 0 {
		return "(" + value + ".hasValue() ? 1 : 0)"
	}
	child, rest := p.Child(names[0]), names[1:]
	item := fmt.Sprint("item", len(rest))
	switch {
	case child.IsField():
		return countValues(optionalField(value, child.Name), child, rest)
	case p.IsList():
		return fmt.Sprintf("%s.orValue([]).map(%s, %s).sum()", value, item, countValues("optional.of("+item+")", child, rest))
	}
	return fmt.Sprintf("%s.orValue({}).map(%s, %s).sum()", value, item, countValues(value+"[?"+item+"]", child, rest))
}

// countClaims is countValues for a manager's fieldsV1, which is a map at every level.
func countClaims(owned string, p *versions.Place, names []string) string {
	if len(names) == 0 {
		return "(" + owned + ".hasValue() ? 1 : 0)"
	}
	child, rest := p.Child(names[0]), names[1:]
	if child.IsField() {
		return countClaims(owned+"[?"+quote("f:"+child.Name)+"]", child, rest)
	}
	key := fmt.Sprint("key", len(rest))
	return fmt.Sprintf("%s.orValue({}).map(%s, %s).sum()", owned, key, countClaims(owned+"[?"+key+"]", child, rest))
}
