package convert

import (
	"encoding/json"
	"slices"
)

// save returns the text of a version's annotation, or "" if the converted object gives that version all of its view.
func (c *converter) save(v *Version, view, held object) string {
	plain, _ := c.project(v, held)
	root := rootPlace(v, c.to)
	saved := difference(root, view, plain)
	if saved == nil {
		return ""
	}
	return string(encode(record{Format: currentFormat, Guarded: c.needsGuard(v, saved, plain), In: saved.In}))
}

// difference returns what it takes to get from plain to own, or nil.
func difference(at place, own, plain any) *node {
	if at.losesZero(own) && equal(own, plain) {
		return &node{Value: encode(own)}
	}
	if (at.own == nil || at.own.Form == Whole) && equal(own, plain) {
		return nil
	}
	var saved *node
	ownFields, isOwnObject := own.(object)
	plainFields, isPlainObject := plain.(object)
	ownItems, _ := own.([]any)
	plainItems, _ := plain.([]any)
	switch {
	case isOwnObject && isPlainObject:
		saved = differenceOfFields(at, ownFields, plainFields)
	case len(ownItems) > 0 && len(ownItems) == len(plainItems):
		saved = differenceOfItems(at, ownItems, plainItems)
	case equal(own, plain):
		return nil
	case !isSet(own):
		return &node{Unset: true, Was: digest(plain)}
	default:
		return &node{Value: encode(own), Was: digest(plain)}
	}
	if saved.holdsNothing() {
		return nil
	}
	return saved
}

func differenceOfFields(at place, own, plain object) *node {
	saved := &node{In: map[string]*node{}}
	for _, name := range namesIn(own, plain) {
		if inner := difference(at.below(name), get(own, name), get(plain, name)); inner != nil {
			saved.In[name] = inner
		}
	}
	return saved
}

func differenceOfItems(at place, own, plain []any) *node {
	saved := &node{}
	positions := positionsIn(own, plain)
	if !slices.IsSorted(positions) {
		saved.Order, saved.Was = positions, digest(plain)
	}
	differences := make([]*node, len(plain))
	for i := range plain {
		differences[i] = difference(at.below(each), own[positions[i]], plain[i])
	}
	if !slices.ContainsFunc(differences, func(n *node) bool { return n != nil }) {
		return saved
	}

	hasKeys := hasDistinctKeys(at.own, plain)
	for i, inner := range differences {
		entry := &item{}
		if inner != nil {
			entry.node = *inner
		}
		if !hasKeys {
			entry.Has = fingerprintOf(plain[i]).String()
		} else if inner != nil {
			entry.Key = map[string]json.RawMessage{}
			for _, path := range at.own.Keys {
				entry.Key[path] = encode(keyValue(at.own, plain[i], path))
			}
		} else {
			continue
		}
		saved.Items = append(saved.Items, entry)
	}
	return saved
}

// needsGuard reports whether a record holds a value of its own right below a hand-written function.
//
// The admission policy protects saved values by their paths. Below a function it cannot, because a
// field that the other version lacks may be derived there, and so may go with an honest edit.
func (c *converter) needsGuard(v *Version, saved *node, plain object) bool {
	if len(v.needs) == 0 && len(c.to.needs) == 0 {
		return false
	}
	search := &search{}
	search.visit(rootPlace(v, c.to), nil, saved, plain)
	usual := c.seenFrom(c.to, v, plain)
	tries := 0
	for _, change := range search.changes {
		if !change.at.isBelowFunction || change.at.isShared || !change.isAddition || isDefault(change.at.own, change.value) {
			continue
		}
		if tries++; tries > mostTries || agrees(c.seenFrom(c.to, v, change.applied(plain)), usual, usual) {
			return true
		}
	}
	return false
}
