package breaking

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

type props = apiextensionsv1.JSONSchemaProps

// side is a node's schema before or after.
type side struct {
	*props
	demands constraints
}

type pair struct{ old, current side }

// field is one name in an object, before and after.
type field struct {
	parent pair
	// old and current are nil where the schema does not describe it.
	old, current            *props
	wasRequired, isRequired bool
}

func (at place) compareSchemas(old, current props) {
	if reflect.DeepEqual(old, current) {
		return
	}
	// Nothing else about a node of another type is worth comparing.
	if before, after := typeOf(old), typeOf(current); before != after {
		for _, r := range at.rules() {
			if r.retyped != nil {
				r.retyped(at.by(r), before, after)
			}
		}
		return
	}
	if old.XEmbeddedResource && current.XEmbeddedResource {
		old, current = asEmbedded(old), asEmbedded(current)
	}

	sides := pair{side{&old, constraintsOf(old)}, side{&current, constraintsOf(current)}}
	for _, r := range at.rules() {
		if r.schema != nil {
			r.schema(at.by(r), sides.old, sides.current)
		}
	}
	for _, name := range sides.fieldNames() {
		at.compareField(sides, name)
	}
	if before, after := elementOf(old), elementOf(current); before != nil && after != nil {
		at.keptNull = old.Type == "array"
		at.below(celproof.Element).compareSchemas(inheriting(old, *before), inheriting(current, *after))
	}
}

// inheriting returns an element's schema with what its container implies: a list that preserves
// unknown fields does so in its items.
func inheriting(container, element props) props {
	if container.Type == "array" && orZero(container.XPreserveUnknownFields) {
		element.XPreserveUnknownFields = new(true)
	}
	return element
}

// fieldNames returns the old fields, then the new ones, then keys that are only required.
func (p pair) fieldNames() []string {
	names := slices.Sorted(maps.Keys(p.old.Properties))
	names = append(names, without(slices.Sorted(maps.Keys(p.current.Properties)), names)...)
	return append(names, without(p.current.Required, names)...)
}

func (at place) compareField(parent pair, name string) {
	f := field{
		parent:      parent,
		old:         parent.old.property(name),
		current:     parent.current.property(name),
		wasRequired: slices.Contains(parent.old.Required, name),
		isRequired:  slices.Contains(parent.current.Required, name),
	}
	at = at.below(name)
	// To drop the null of a required field is to refuse the request.
	at.keptNull = f.wasRequired
	count := len(*at.found)
	switch {
	case f.current == nil:
	case f.old != nil:
		at.compareSchemas(*f.old, *f.current)
	case at.keptUnknownIn(parent.old) && typeOf(*f.current) == anyValue:
		// A field without a type may still demand something of what was kept there.
		at.compareSchemas(props{XPreserveUnknownFields: new(true), Nullable: f.current.Nullable}, *f.current)
	}
	for _, r := range at.rules() {
		if r.field != nil {
			r.field(at.by(r), f)
		}
	}
	if f.old == nil && f.current != nil && len(*at.found) == count {
		at.safef("the field is new")
	}
}

func (s side) property(name string) *props {
	if property, found := s.Properties[name]; found {
		return &property
	}
	return nil
}

func elementOf(s props) *props {
	return cmp.Or(orZero(s.Items).Schema, orZero(s.AdditionalProperties).Schema)
}

const anyValue = "any value"

func typeOf(s props) string {
	switch {
	case s.XIntOrString:
		return "integer or string"
	case s.Type == "":
		return anyValue
	case s.Type == "object" && elementOf(s) != nil:
		return "map"
	}
	return s.Type
}
