package versions

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Child returns the child of that name, or nil.
func (p *Place) Child(name string) *Place {
	for _, child := range p.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// Descend follows names from the place, and returns nil if there is no such path.
func (p *Place) Descend(names ...string) *Place {
	for _, name := range names {
		if p = p.Child(name); p == nil {
			return nil
		}
	}
	return p
}

// Each returns the place of a list's or map's items, or nil.
func (p *Place) Each() *Place { return p.Child(schema.Element) }

// IsList reports whether the place is a list with a schema for its items.
func (p *Place) IsList() bool { return p.Schema.Type == "array" && p.Each() != nil }

// IsStruct reports whether the place has named fields, or is an object that keeps none.
func (p *Place) IsStruct() bool { return p.Schema.Type == "object" && p.Each() == nil && !p.isFree() }

// KeepsUnknown reports whether the server preserves fields that the schema does not name.
func (p *Place) KeepsUnknown() bool {
	return p.Schema.XPreserveUnknownFields != nil && *p.Schema.XPreserveUnknownFields
}

// isFree reports whether the place takes any content, and describes none. A plain struct without
// fields does not count, since its Go clients would drop that content.
func (p *Place) isFree() bool {
	isPlainStruct := p.Go != nil && !p.Go.Opaque && load.IsStruct(p.Go.GoType()) && !p.Go.HasOwnCodec()
	return p.Parent != nil && p.KeepsUnknown() && len(p.Children) == 0 && !isPlainStruct
}

// IsField reports whether the place is a struct's field.
func (p *Place) IsField() bool { return p.Parent != nil && p.Name != schema.Element }

// IsRequired reports whether an object is invalid without the field, even after defaulting.
func (p *Place) IsRequired() bool {
	return p.IsField() && p.Schema.Default == nil && slices.Contains(p.Parent.Schema.Required, p.Name)
}

// HasFunction reports whether hand-written code converts the value in either direction. p may be nil.
func (p *Place) HasFunction() bool { return p != nil && (p.ToHub != nil || p.FromHub != nil) }

// Path returns the JSON path, such as .spec.ports[*].name.
func (p *Place) Path() string {
	switch {
	case p.Parent == nil:
		return ""
	case p.IsField():
		return p.Parent.Path() + "." + p.Name
	}
	return p.Parent.Path() + schema.Element
}

// IsInStatus reports whether only a write to /status can change the value.
func (p *Place) IsInStatus() bool {
	if p.Parent != nil && p.Parent.Parent != nil {
		return p.Parent.IsInStatus()
	}
	return p.Name == "status" && p.Version.HasStatus()
}

// Pos returns the nearest line that a finding may point at.
func (p *Place) Pos() token.Position {
	if p.Go == nil {
		return p.Parent.Pos()
	}
	return p.Go.Pos()
}

// Walk visits the place and all below it.
func (p *Place) Walk(visit func(*Place)) {
	visit(p)
	for _, child := range p.Children {
		child.Walk(visit)
	}
}

// Any reports whether the place or one below it passes a test.
func (p *Place) Any(test func(*Place) bool) bool {
	return test(p) || slices.ContainsFunc(p.Children, func(child *Place) bool { return child.Any(test) })
}

// In returns the place of the same value in another version, or nil.
func (p *Place) In(v *Version) *Place { return p.slot.placeIn(v) }

func (s *Slot) placeIn(v *Version) *Place {
	for _, p := range s.places {
		if p.Version == v {
			return p
		}
	}
	return nil
}

// IsIn reports whether another version has the value, either at a place of its own or inside a place that takes
// any content.
func (p *Place) IsIn(v *Version) bool {
	for s := p.slot; s != nil; s = s.parent {
		if other := s.placeIn(v); other != nil {
			return s == p.slot || other.isFree() && !other.Retyped
		}
	}
	return false
}

// Reaches reports whether another version has the value or any part of it.
func (p *Place) Reaches(v *Version) bool {
	return p.Any(func(inner *Place) bool { return inner.IsIn(v) })
}

// PassesFunction reports whether hand-written code converts the value between its version and another.
func (p *Place) PassesFunction(v *Version) bool {
	other := p.In(v)
	return p.HasFunction() || p.Retyped || other != nil && (other.HasFunction() || other.Retyped)
}

// IsBelowFunction reports whether PassesFunction is true of any place around this one.
func (p *Place) IsBelowFunction(v *Version) bool {
	return p.Parent != nil && (p.Parent.PassesFunction(v) || p.Parent.IsBelowFunction(v))
}

// IsSameIn reports whether another version has the value with the same schema, so that what is valid there is valid here.
func (p *Place) IsSameIn(v *Version) bool {
	other := p.In(v)
	if other == nil || p.PassesFunction(v) || len(other.Children) != len(p.Children) {
		return false
	}
	differs := func(child *Place) bool { return child.In(v) != other.Child(child.Name) || !child.IsSameIn(v) }
	return reflect.DeepEqual(ownKeywords(*p.Schema), ownKeywords(*other.Schema)) && !slices.ContainsFunc(p.Children, differs)
}

// ownKeywords leaves out what is about other nodes, and what is only for people.
func ownKeywords(s props) props {
	s.Properties, s.Items, s.AdditionalProperties = nil, nil, nil
	s.Description, s.Title, s.Example, s.ExternalDocs = "", "", nil, nil
	return s
}

// Keys returns the fields by which a list's items are found again after an edit in another version.
// They are the keys that any version gives the list, as far as every version with the list has them.
func (p *Place) Keys() []*Place {
	if !p.IsList() {
		return nil
	}
	for _, declaring := range append([]*Place{p}, p.slot.places...) {
		var keys []*Place
		for _, name := range declaring.Schema.XListMapKeys {
			if key := declaring.Descend(schema.Element, name); key != nil && p.canUseKey(key) {
				keys = append(keys, key.In(p.Version))
			}
		}
		if len(keys) > 0 {
			return keys
		}
	}
	return nil
}

// canUseKey trusts hand-written code to carry a key that the other version has under no name.
func (p *Place) canUseKey(key *Place) bool {
	own := key.In(p.Version)
	return own != nil && !slices.ContainsFunc(p.slot.places, func(list *Place) bool {
		return !own.IsIn(list.Version) && !p.PassesFunction(list.Version) && !p.Each().PassesFunction(list.Version)
	})
}

// NamesFrom returns the names that lead to the place from one above it.
func (p *Place) NamesFrom(above *Place) []string {
	if p == above {
		return nil
	}
	return append(p.Parent.NamesFrom(above), p.Name)
}

// keyPaths returns the keys as the table has them.
func (p *Place) keyPaths() []string {
	var paths []string
	for _, key := range p.Keys() {
		paths = append(paths, strings.Join(key.NamesFrom(p.Each()), "."))
	}
	return paths
}

// Replicas returns the place that /scale writes to, or nil.
func (v *Version) Replicas() *Place {
	subresources := v.Spec().Subresources
	if subresources == nil || subresources.Scale == nil {
		return nil
	}
	return v.At(subresources.Scale.SpecReplicasPath)
}

// At returns the place at a path such as .spec.replicas, or nil.
func (v *Version) At(path string) *Place {
	return v.Root.Descend(strings.Split(strings.TrimPrefix(path, "."), ".")...)
}

// IsRebuiltFrom reports whether the place is a struct that a conversion from v can create, although v has none of
// the struct's fields. That happens if the hub has moved other fields, which v does have, into its counterpart of
// the struct.
func (p *Place) IsRebuiltFrom(v *Version) bool {
	return p.IsStruct() && !p.Reaches(v) && p.slot.places[0].Reaches(v)
}
