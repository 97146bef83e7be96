package importer

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// isNilable reports whether the shape's Go type has a value for unset that is no JSON value.
func (s *shape) isNilable() bool {
	return s.form == list || s.form == dictionary || s.goType.hasEmptyValue
}

// mayBeLeftOut reports whether a request can do without a field. A required one can be left to its default.
func (s *shape) mayBeLeftOut() bool { return !s.isRequired() || s.schema.Default != nil }

// needsValue reports whether the server refuses a request in which a field is missing or null.
func (s *shape) needsValue() bool { return !s.mayBeLeftOut() && !s.schema.Nullable }

// needsPointer reports whether a field or element has a null or is unset in some stored object, and zero in another.
func (s *shape) needsPointer() bool {
	switch {
	case s.isNilable():
		return false
	case s.parent.hidesZeroFields() && !s.refusesZero():
		return true
	case s.isHeldByValue():
		return false
	case s.isElement() || !s.mayBeMissing():
		return s.schema.Nullable
	case s.schema.Nullable && !s.mayBeLeftOut():
		return true // The nil of a required field is its null.
	}
	// Code that uses a pointer goes on compiling when a later release tightens the schema.
	return s.parent.fieldBefore(s.name).isPointer || !s.refusesZero() && !s.defaultsToZero()
}

// canBeUnsetInGo reports whether a field is left out of the JSON when it is unset. That holds also for a required field
// that is a pointer, unless the field is nullable: then nil is written as null.
func (s *shape) canBeUnsetInGo() bool {
	return s.mayBeLeftOut() || s.needsPointer() && !s.schema.Nullable
}

// omitOption returns the option for the json tag of a field that can be unset. Lists, maps and structs get omitzero, since omitempty
// would drop an empty list and always write a struct.
//
// A spec or status that is no pointer, and whose zero may be valid, gets omitempty. So it is always written, and an edit such as
// replicas: 0 cannot drop the whole spec. If the object was read without that field, the kind's Extra says so.
func (s *shape) omitOption() string {
	if s.needsPointer() || s.isScalar() || s.isHeldByValue() && !s.isInvalidWhenEmpty() {
		return "omitempty"
	}
	return "omitzero"
}

// needsExtra reports whether the server stores something in a structure that its fields cannot hold. A kind always
// gets the field, since it answers for all the types below it.
func (s *shape) needsExtra() bool {
	losesNull := func(field *shape) bool { return field.mayBeLeftOut() && field.schema.Nullable }
	return s.parent == nil || s.keepsUnknown || slices.ContainsFunc(s.children, losesNull)
}

// isScalar reports whether the shape's Go type is a string, a bool or a number.
func (s *shape) isScalar() bool {
	return s.form == enum || slices.Contains(scalarTypes, s.goType.spelling)
}

var scalarTypes = []string{"string", "bool", "int", "int32", "int64", "float64"}

func isZeroJSON(raw []byte) bool { return slices.Contains([]string{`""`, "false", "0"}, string(raw)) }

// defaultsToZero reports whether the server puts the zero back that Go leaves out.
func (s *shape) defaultsToZero() bool {
	return s.isScalar() && s.schema.Default != nil && isZeroJSON(s.schema.Default.Raw)
}

// refusesZero reports whether it is certain that the server refuses what Go writes for its zero value.
func (s *shape) refusesZero() bool {
	node := s.schema
	switch {
	case s.isNilable():
		return true
	case s.form == structure:
		return slices.ContainsFunc(s.children, func(field *shape) bool {
			return field.needsValue() && !field.isOptionalElsewhere && field.refusesZero()
		})
	case !s.isScalar():
		return false
	case len(node.Enum) > 0:
		return !slices.ContainsFunc(node.Enum, isZeroValue)
	case node.Type == "string":
		matchesEmpty, err := regexp.MatchString(node.Pattern, "")
		return node.MinLength != nil && *node.MinLength > 0 || err == nil && !matchesEmpty || node.Format == "date-time"
	case node.Type == "boolean":
		return false
	}
	// For an integer, the server cuts off a bound's fraction.
	return node.Minimum != nil && (*node.Minimum >= 1 || *node.Minimum == 0 && node.ExclusiveMinimum) ||
		node.Maximum != nil && (*node.Maximum <= -1 || *node.Maximum == 0 && node.ExclusiveMaximum)
}

func isZeroValue(value apiextensionsv1.JSON) bool {
	var number float64
	return isZeroJSON(value.Raw) || !bytes.HasPrefix(value.Raw, []byte(`"`)) && json.Unmarshal(value.Raw, &number) == nil && number == 0
}
