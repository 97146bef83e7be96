package importer

import "slices"

// Go code expects to reach object.Spec and object.Status without a check for nil, so those two are held by value where that
// loses nothing. The risk is an object that was read without one of them:
//
//	object.Status.Ready = false
//
// If Ready is a plain bool, this line changes nothing in Go, and the object is written back without a status. So there must be
// a pointer somewhere on the way to each value that may be zero:
//
//   - A status gets pointers for its fields. Every new object lacks a status, so readers would often meet a nil Status.
//   - A spec with such a required field becomes a pointer itself, and its required fields stay plain.
//   - A spec that an earlier import held by value is treated like a status. Code that fills in the Spec of a new object would
//     still compile with a pointer, and then panic.
//   - A required spec is also treated like a status, if an object from another version or release can lack it (missing.go).

// isSpecOrStatus reports whether the shape is a struct, and the spec or status of a kind.
func (s *shape) isSpecOrStatus() bool {
	return s.form == structure && s.parent != nil && s.parent.parent == nil && (s.name == "spec" || s.name == "status")
}

// isHeldByValue reports whether the shape is a spec or status that is spared the pointer of an optional struct.
func (s *shape) isHeldByValue() bool {
	if !s.isSpecOrStatus() {
		return false
	}
	switch before := s.parent.fieldBefore(s.name); {
	case before.isPointer || before.goName == "" && s.schema.Nullable && !s.mayBeLeftOut():
		return false
	case s.needsValue():
		return true
	case s.name == "status":
		// Without the subresource a create stores the status, so a new object must be able to leave it out.
		return s.parent.hasStatusSubresource
	case before.goName != "":
		return true
	}
	return s.refusesZero() || !s.zeroDiffersFromUnset()
}

// zeroDiffersFromUnset reports whether a struct's zero value says more than {}, or the struct's default does.
func (s *shape) zeroDiffersFromUnset() bool {
	hasDefault := s.schema.Default != nil && string(s.schema.Default.Raw) != "{}"
	isAlwaysWritten := func(field *shape) bool { return !field.mayBeLeftOut() && !field.isOptionalElsewhere }
	return hasDefault || slices.ContainsFunc(s.children, isAlwaysWritten)
}

// hidesZeroFields reports whether the shape is a spec or status in which a field without a pointer could be set to zero unseen.
func (s *shape) hidesZeroFields() bool {
	if !s.isHeldByValue() {
		return false
	}
	mayBeAbsent := s.schema.Nullable || s.mayBeMissing() && s.schema.Default == nil
	// Each valid value of a spec that refuses zero has some field that shows the change.
	return mayBeAbsent && (s.name == "status" || !s.refusesZero())
}

// isInvalidWhenEmpty reports whether the server refuses a spec or status in which a program has set nothing.
func (s *shape) isInvalidWhenEmpty() bool {
	return s.refusesZero() || s.hidesZeroFields() && slices.ContainsFunc(s.children, (*shape).needsValue)
}
