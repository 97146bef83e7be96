package convert

import "encoding/json"

// record is the text of one version's annotation. Stored objects hold it, so it must always open.
//
// Its paths are those of its own version, and it names no field of any other. That is why it
// outlives a release that changes the other versions, the hub or the stored version.
type record struct {
	Format int `json:"format"`
	// Guarded says that the record has a value which only a hand-written function could tell from a derived value.
	// The admission policy reads this field from the start of the text, so it must stay second.
	Guarded bool             `json:"guarded,omitempty"`
	In      map[string]*node `json:"in"`
}

const currentFormat = 2

// GuardedPrefix starts the text of an annotation that a request must not leave out.
const GuardedPrefix = `{"format":2,"guarded":true`

// node is what is saved for one place: a value, that there is none, or more nodes.
type node struct {
	Value json.RawMessage `json:"value,omitempty"`
	Unset bool            `json:"unset,omitempty"`
	// Was is the digest of what translation alone puts there. Another digest means that the place has been edited.
	Was string `json:"was,omitempty"`

	// In holds a struct's fields, or a map's entries.
	In map[string]*node `json:"in,omitempty"`
	// IsNew says that translation alone leaves the struct out.
	IsNew bool `json:"new,omitempty"`

	// Items holds a list's items. If they have keys, those with nothing saved are left out.
	Items []*item `json:"items,omitempty"`
	// Order gives each item its own position, if a hand-written function has moved any.
	Order []int `json:"order,omitempty"`
}

// item is a node with the means to find its item again: Key, or else Has.
type item struct {
	Key map[string]json.RawMessage `json:"key,omitempty"`
	// Has is the item's fingerprint.
	Has string `json:"has,omitempty"`
	node
}

func (n *node) holdsNothing() bool {
	return n.Value == nil && !n.Unset && len(n.In) == 0 && len(n.Items) == 0 && n.Order == nil
}

// place is a position in the version that a record belongs to. The holder is the version whose object carries the
// record as an annotation. own is the field in the record's version, and theirs its counterpart in the holder.
type place struct {
	// path is for messages, such as .spec.ports[*].note.
	path            string
	version, holder *Version
	// own and theirs are nil where a table has no entry.
	own, theirs *Field
	// isShared says that the holder has the value too.
	isShared        bool
	isBelowFunction bool
}

func rootPlace(v, holder *Version) place {
	return place{version: v, holder: holder, own: v.Root, theirs: holder.Root, isShared: true}
}

// below returns the place of a field or entry, or of a list's items.
func (p place) below(name string) place {
	inner := place{path: p.path + "." + name, version: p.version, holder: p.holder, own: p.own.child(name)}
	if name == each || p.own != nil && p.own.Form == Map {
		inner.path = p.path + "[*]"
	}
	if inner.own != nil {
		inner.theirs = inner.own.slot.fields[p.holder]
	}
	isRetyped := p.own != nil && p.own.Retyped || p.theirs != nil && p.theirs.Retyped
	takesAnyPart := p.theirs == nil || p.theirs.Form == Whole || p.theirs.KeepsUnknown && inner.own == nil
	inner.isShared = inner.theirs != nil || p.isShared && !isRetyped && takesAnyPart
	inner.isBelowFunction = p.isBelowFunction || p.own.hasFunction() || p.theirs.hasFunction()
	return inner
}

// losesZero reports whether a Go client of the holder drops an empty value that counts in the record's version.
func (p place) losesZero(value any) bool {
	if p.own == nil || p.theirs == nil {
		return false
	}
	return isZero(value) && p.own.KeepsZero && p.theirs.DropsZero && p.theirs.Default == "" && isZero(p.asHeld(value))
}

// asHeld returns what the holder shows for a value. If their types differ, a zero may become one such as "0s", which no client drops.
func (p place) asHeld(value any) any {
	through := func(f *Field, function Function) {
		if f.Retyped && function.call != nil {
			if result, err := function.call(value, nil); err == nil {
				value = result
			}
		}
	}
	through(p.own, p.version.functions[p.own.ToHub])
	through(p.theirs, p.holder.functions[p.theirs.FromHub])
	return value
}

// showsEmpty reports whether the holder would show a struct here even if that had no fields.
func (p place) showsEmpty() bool {
	return p.theirs != nil && !p.theirs.Stays && !p.isBelowFunction && !p.own.hasFunction() && !p.theirs.hasFunction()
}

func isDefault(f *Field, value any) bool {
	return f != nil && f.Default != "" && equal(decode(f.Default), value)
}
