package convert

// edited returns a copy of a value, after visit has seen each of its parts that is in the table.
// visit gets unset for a field that is missing, and nil in place of a Field that the table lacks.
func edited(f *Field, value any, visit func(f *Field, value any) any) any {
	switch value := value.(type) {
	case object:
		if f.Form != Struct && f.Form != Map {
			break
		}
		fields := object{}
		for name, inner := range value {
			switch child := f.child(name); {
			case child != nil:
				set(fields, name, edited(child, inner, visit))
			case f.KeepsUnknown:
				fields[name] = inner
			default:
				set(fields, name, visit(nil, inner))
			}
		}
		for _, child := range f.Fields {
			if !isSet(get(value, child.Name)) {
				set(fields, child.Name, visit(child, unset))
			}
		}
		return visit(f, fields)
	case []any:
		if f.Form != List {
			break
		}
		items := make([]any, len(value))
		for i := range value {
			// An item keeps its position, whatever visit says.
			if items[i] = edited(f.Each, value[i], visit); !isSet(items[i]) {
				items[i] = value[i]
			}
		}
		return visit(f, items)
	}
	return visit(f, value)
}

// withEmptied reads the null that server-side apply leaves where it has removed a struct's last
// field. The struct is still there, and may hold saved values that other managers own.
func withEmptied(f *Field, value any) any {
	return withoutNulls(f, edited(f, value, func(f *Field, value any) any {
		if value == nil && f != nil && !f.Nullable && (f.Form == Struct || f.Form == Map) {
			return object{}
		}
		return value
	}))
}

// withoutNulls drops the nulls that the server would, such as Go's for a nil slice.
func withoutNulls(f *Field, value any) any {
	return edited(f, value, func(f *Field, value any) any {
		if value == nil && (f == nil || !f.Nullable) {
			return unset
		}
		return value
	})
}

// pruned drops the fields that a version's Go type has and its schema lacks, such as behind a feature gate.
func pruned(f *Field, value any) any {
	return edited(f, withoutNulls(f, value), func(f *Field, value any) any {
		if f == nil {
			return unset
		}
		return value
	})
}

// carryOver applies the changes between before and after to target, a third value that is much like before.
func carryOver(before, after, target any) any { return carry(before, after, target, false) }

// carryIntoUnion is carryOver for a version's saved values. A struct that the version lacks stays in the union,
// where it may hold the fields of other versions.
func carryIntoUnion(before, after, union object) object {
	return carry(before, after, union, true).(object)
}

func carry(before, after, target any, keepsStructs bool) any {
	_, wasObject := before.(object)
	_, isObject := target.(object)
	switch {
	case equal(before, after):
		return target
	case equal(before, target):
		return after
	case keepsStructs && wasObject && isObject && !isSet(after):
		after = object{}
	}
	switch after := after.(type) {
	case object:
		if !isObject {
			break
		}
		own := target.(object)
		earlier, _ := before.(object)
		fields := object{}
		for _, name := range namesIn(earlier, after, own) {
			set(fields, name, carry(get(earlier, name), get(after, name), get(own, name), keepsStructs))
		}
		return fields
	case []any:
		earlier, _ := before.([]any)
		own, _ := target.([]any)
		if len(earlier) != len(after) || len(own) != len(after) {
			break
		}
		items := make([]any, len(after))
		for from, to := range positionsIn(after, earlier) {
			items[to] = carry(earlier[from], after[to], own[from], keepsStructs)
		}
		return items
	}
	return after
}
