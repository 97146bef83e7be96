package convert

import (
	"encoding/json"
	"errors"
	"fmt"
)

// restore returns plain, a version's translation of the object, with that version's saved values.
func (c *converter) restore(v *Version, plain, content object) object {
	text, hasNote := c.notes[v.Name]
	if !hasNote {
		return plain
	}
	var saved record
	err := json.Unmarshal([]byte(text), &saved)
	if err == nil && saved.Format != 1 && saved.Format != currentFormat {
		err = fmt.Errorf("its format is %d", saved.Format)
	}
	if err != nil {
		c.setAside(v, err)
		return plain
	}

	root, search := &node{In: saved.In}, &search{}
	at := rootPlace(v, c.from)
	if saved.Format == 1 {
		root = search.fromFormat1(at, root, plain, v.inGo(plain))
	}
	search.visit(at, nil, root, plain)
	for _, line := range search.problems {
		c.problems[line] = true
	}
	restored := applied(c.consistent(v, c.decodable(v, search.changes, plain), plain, content), plain)
	if saved.Format == 1 {
		return withZerosOfFormat1(at, restored, v.inGo(restored)).(object)
	}
	return restored
}

// inGo returns content as the version's Go type encodes it, or else as it is.
func (v *Version) inGo(content object) any {
	if v.throughGo != nil {
		if encoded, err := v.throughGo(content); err == nil {
			return encoded
		}
	}
	return content
}

// decodable leaves out the changes after which Go could not read the object.
func (c *converter) decodable(v *Version, changes []change, plain object) []change {
	if v.throughGo == nil || len(changes) == 0 {
		return changes
	}
	var cause error
	decodes := func(changes []change) bool {
		_, err := v.throughGo(applied(changes, plain))
		if err != nil {
			cause = err
		}
		return err == nil
	}
	if decodes(changes) || !decodes(nil) {
		return changes
	}
	isKept, _ := sift(changes, make([]bool, len(changes)), func(change) bool { return true }, decodes)
	c.setAside(v, cause)
	return kept(changes, isKept)
}

// consistent leaves out the changes that would alter what the object says in its own version.
//
// A forged value can, and so can an honest one if a hand-written function makes one field of two:
// the saved unit "minutes" must not be put on an amount that has been edited since.
//
// A late value alters the object too, and is meant to. But no server has validated it in the
// object's version, and so it is reported.
func (c *converter) consistent(v *Version, changes []change, plain, content object) []change {
	if len(changes) == 0 {
		return nil
	}
	usual := c.seenFrom(c.from, v, plain)
	fits := func(changes []change) bool {
		return agrees(c.seenFrom(c.from, v, applied(changes, plain)), content, usual)
	}
	isKept, isComplete := sift(changes, make([]bool, len(changes)), func(c change) bool { return !c.isLate() }, fits)
	if !isComplete {
		c.setAside(v, errors.New("too many of its values contradict the object"))
	}
	isKept, _ = sift(changes, isKept, func(c change) bool { return c.isLate() && !c.at.showsEmpty() }, fits)
	for i, change := range changes {
		if !isKept[i] && change.isLate() && !change.at.losesZero(change.value) {
			text := fmt.Sprintf("%s of %s is in an annotation, although %s has that field too", change.at.path, v.Name, c.from.Name)
			c.problems[problem(text, change.value)] = true
		}
		isKept[i] = isKept[i] || change.isLate()
	}
	return kept(changes, isKept)
}

// seenFrom returns what one version shows of another's content.
func (c *converter) seenFrom(viewer, v *Version, content object) object {
	union, _ := c.lift(v, content)
	seen, _ := c.project(viewer, union)
	return c.asCarried(viewer, seen)
}

// mostTries bounds the work on an annotation that is full of wrong values.
const mostTries = 200

// sift marks as many of the wanted changes as pass a test, together with those that are marked
// already. It halves a group that fails. isComplete is false if it has run out of tries.
func sift(changes []change, isKept []bool, wanted func(change) bool, passes func([]change) bool) (_ []bool, isComplete bool) {
	var candidates []int
	for i, c := range changes {
		if wanted(c) {
			candidates = append(candidates, i)
		}
	}
	tries := 0
	var admit func(group []int)
	admit = func(group []int) {
		if len(group) == 0 {
			return
		}
		if tries++; tries > mostTries {
			return
		}
		mark(isKept, group, true)
		if passes(kept(changes, isKept)) {
			return
		}
		mark(isKept, group, false)
		if half := len(group) / 2; half > 0 {
			admit(group[:half])
			admit(group[half:])
		}
	}
	admit(candidates)
	return isKept, tries <= mostTries
}

func mark(isKept []bool, group []int, value bool) {
	for _, i := range group {
		isKept[i] = value
	}
}

func kept(changes []change, isKept []bool) []change {
	var some []change
	for i, c := range changes {
		if isKept[i] {
			some = append(some, c)
		}
	}
	return some
}

// agrees reports whether each part of a value is as in a or as in b. An empty struct counts as none.
func agrees(value, a, b any) bool {
	if equal(value, a) || equal(value, b) {
		return true
	}
	if items, isList := value.([]any); isList {
		ofA, _ := a.([]any)
		ofB, _ := b.([]any)
		if len(ofA) != len(items) {
			ofA = ofB
		}
		if len(ofB) != len(items) {
			ofB = ofA
		}
		if len(items) == 0 || len(ofA) != len(items) {
			return false
		}
		for i, item := range items {
			if !agrees(item, ofA[i], ofB[i]) {
				return false
			}
		}
		return true
	}
	fields, isObject := value.(object)
	ofA, _ := a.(object)
	ofB, _ := b.(object)
	for _, name := range namesIn(fields, ofA, ofB) {
		if !agrees(get(fields, name), get(ofA, name), get(ofB, name)) {
			return false
		}
	}
	return isObject
}
