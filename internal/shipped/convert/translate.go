package convert

import "strings"

// translation takes one object between a version and the union.
type translation struct {
	*converter
	version *Version
	// root is the whole union. While lifting, it gathers the fields that have moved from the root.
	root     any
	refusals []refusal
}

// lift returns the union's form of a version's content.
func (c *converter) lift(v *Version, content object) (object, []refusal) {
	t := &translation{converter: c, version: v, root: unset}
	lifted := t.lift(v.Root, content)
	return joined(lifted, t.root).(object), t.refusals
}

// project returns what a version shows of the union.
func (c *converter) project(v *Version, union object) (object, []refusal) {
	t := &translation{converter: c, version: v, root: union}
	return t.project(v.Root, union).(object), t.refusals
}

// aside returns a translation for a part of the object, which leaves no trace in this one.
func (t *translation) aside() *translation {
	return &translation{converter: t.converter, version: t.version, root: unset}
}

func (t *translation) lift(f *Field, value any) any {
	if !isSet(value) {
		value = decode(f.HubIfUnset)
	} else if value == nil {
		return nil
	}
	switch {
	case !isSet(value):
		return unset
	case f.Retyped:
		return t.call(f.ToHub, value, f.slot.fields[t.kind.hub()])
	case f.ToHub != "":
		byTable := func(value any) any { return t.aside().liftParts(f, value) }
		return t.amend(f.ToHub, value, t.liftParts(f, value), byTable)
	}
	return t.liftParts(f, value)
}

func (t *translation) liftParts(f *Field, value any) any {
	fields, isObject := value.(object)
	if f.Form != Struct || !isObject {
		return mapItems(f, value, t.lift)
	}
	own := object{}
	moved := unset
	for _, child := range f.Fields {
		lifted, path := t.lift(child, get(fields, child.Name)), child.path()
		switch {
		case child.FromRoot:
			t.root = joined(t.root, nested(path, lifted))
		case len(path) > 1:
			moved = joined(moved, nested(path, lifted))
		default:
			set(own, path[0], lifted)
		}
	}
	copyUnknown(f, fields, own)
	return joined(own, moved)
}

func (t *translation) project(f *Field, value any) any {
	if value == nil && f.Nullable {
		return nil
	}
	if value == nil || !isSet(value) {
		value = decode(f.IfUnset)
	}
	switch {
	case !isSet(value) && f.hasRootMove:
		// The struct is there if any field has moved into it.
		if t.hasMovedValue(f) {
			return t.projectParts(f, object{})
		}
		return unset
	case !isSet(value):
		return unset
	case f.Retyped:
		return pruned(f, t.call(f.FromHub, withoutExtras(value), f))
	case f.hasFunction():
		return t.projectWithFunction(f, value)
	}
	return t.projectParts(f, value)
}

// hasMovedValue reports whether the union has a value for a field below f that has moved from the root.
func (t *translation) hasMovedValue(f *Field) bool {
	for _, child := range f.Fields {
		if child.FromRoot && isSet(get(t.root, child.At...)) || t.hasMovedValue(child) {
			return true
		}
	}
	return false
}

func (t *translation) projectParts(f *Field, value any) any {
	fields, isObject := value.(object)
	switch {
	case f.Form == Whole && len(f.slot.below) > 0:
		return withoutExtras(value)
	case f.Form != Struct || !isObject:
		return mapItems(f, value, t.project)
	}
	own := object{}
	for _, child := range f.Fields {
		start := value
		if child.FromRoot {
			start = t.root
		}
		set(own, child.Name, t.project(child, get(start, child.path()...)))
	}
	copyUnknown(f, fields, own)
	return own
}

// copyUnknown passes on the fields that a struct preserves, but for those whose name a version has given a meaning.
func copyUnknown(f *Field, from, to object) {
	if !f.KeepsUnknown {
		return
	}
	for name, value := range from {
		if f.child(name) == nil && f.slot.below[name] == nil && !strings.HasPrefix(name, extraPrefix) {
			to[name] = value
		}
	}
}

// mapItems translates the items of a list or map, and returns any other value as it is.
// A list cannot have a gap, so it is unset if one of its items is.
func mapItems(f *Field, value any, translate func(*Field, any) any) any {
	if entries, isObject := value.(object); isObject && f.Form == Map {
		translated := object{}
		for key, entry := range entries {
			set(translated, key, translate(f.Each, entry))
		}
		return translated
	}
	items, isList := value.([]any)
	if !isList || f.Form != List {
		return value
	}
	translated := make([]any, len(items))
	for i, item := range items {
		if translated[i] = translate(f.Each, item); !isSet(translated[i]) {
			return unset
		}
	}
	return translated
}
