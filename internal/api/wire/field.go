package wire

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Field is a field of a struct.
//
// encoding/json and controller-gen read a tag differently, and crdsmith has to know both. IsSent and
// IsInlined say what encoding/json does, and IsInSchema and IsMerged what controller-gen does. They
// agree on every usual tag, and the rule json-mismatch reports the others.
type Field struct {
	// Field has the name, the parsed tag and the markers. In a struct without a declaration, it has no Owner or Node.
	*load.Field
	Type *Type
	// Holder is the struct that has the field in its own declaration.
	Holder *Type
}

func (t *Type) readFields() []*Field {
	literal, isStruct := t.Go.Underlying().(*types.Struct)
	if !isStruct {
		return nil
	}
	if meant := t.Means(); meant != nil && meant.Declaration != nil {
		return meant.Fields()
	}
	fields := make([]*Field, literal.NumFields())
	for i := range fields {
		variable := literal.Field(i)
		fields[i] = &Field{Type: t.set.Of(variable.Type()), Holder: t}
		// The type checker drops a field whose name is there twice.
		if t.Declaration != nil {
			isAtPlace := func(declared *load.Field) bool { return declared.Name == variable.Name() }
			if at := slices.IndexFunc(t.Declaration.Fields, isAtPlace); at >= 0 {
				fields[i].Field = t.Declaration.Fields[at]
				continue
			}
		}
		fields[i].Field = &load.Field{
			Name: variable.Name(), Embedded: variable.Embedded(),
			Pos: t.set.Program.Position(variable.Pos()), JSON: load.ParseJSONTag(literal.Tag(i)),
		}
	}
	return fields
}

// Go returns the field's type, with any type arguments filled in.
func (f *Field) Go() types.Type { return f.Type.Go }

// JSONName returns the field's key in an object.
func (f *Field) JSONName() string { return cmp.Or(f.JSON.Name, f.Name) }

// IsSent reports whether encoding/json writes the field, or the fields of the struct that it inlines.
func (f *Field) IsSent() bool {
	isTurnedOff := f.JSON.Present && f.JSON.Omitted()
	return !isTurnedOff && (f.IsExported() || f.Embedded && f.Type.Pointee().Kind == Struct)
}

// AsYAML returns the field under the name in its yaml tag, if it has that tag and no json tag.
func (f *Field) AsYAML() *Field {
	tag := f.YAMLTag()
	if f.JSON.Present || !tag.Present {
		return f
	}
	if tag.Name == "" && !tag.Has("inline") {
		tag.Name = strings.ToLower(f.Name)
	}
	renamed := *f.Field
	renamed.JSON = tag
	return &Field{Field: &renamed, Type: f.Type, Holder: f.Holder}
}

// IsInlined reports whether encoding/json writes the fields of the field's struct in its place.
func (f *Field) IsInlined() bool {
	return f.Embedded && f.JSON.Name == "" && f.Type.Pointee().Kind == Struct
}

// LendsEncoding reports whether the field's type gives the whole struct its JSON, through a promoted method.
func (f *Field) LendsEncoding() bool {
	own := f.Type.Pointee()
	isPromoted := own.EncodesJSON && f.Holder.EncodesJSON || own.EncodesText && f.Holder.EncodesText
	return f.Embedded && f.JSON.Name == "" && f.IsExported() && isPromoted
}

// IsInSchema reports whether controller-gen gives the field a place in a schema, which takes a json tag.
func (f *Field) IsInSchema() bool { return !f.JSON.Omitted() }

// IsMerged reports whether controller-gen merges the field's schema into that of its struct.
func (f *Field) IsMerged() bool { return f.JSON.Present && (f.JSON.Name == "" || f.JSON.Has("inline")) }

// HasOmitOption reports whether the tag has omitempty or omitzero, whether or not that works for the type.
func (f *Field) HasOmitOption() bool { return f.JSON.Has("omitempty") || f.JSON.Has("omitzero") }

// SendsZero reports whether Go writes the field even if it is unset. omitempty does nothing for a struct.
func (f *Field) SendsZero() bool {
	return !f.JSON.Has("omitzero") && (f.Type.Kind == Struct || !f.JSON.Has("omitempty"))
}

// DropsEmpty reports whether Go leaves out a value such as 0, "" or [] that has been set on purpose.
func (f *Field) DropsEmpty() bool {
	switch f.Type.Kind {
	case Pointer:
		return false
	case List, Map:
		return f.JSON.Has("omitempty")
	default:
		return !f.SendsZero()
	}
}

// IsQuoted reports whether the option ",string" puts the value inside a string.
func (f *Field) IsQuoted() bool { return f.JSON.Has("string") }

// Property is a key of a JSON object, as the Go fields that lead to it. All but the last are inlined.
type Property []*Field

// Field returns the field that holds the value.
func (p Property) Field() *Field { return p[len(p)-1] }

// Name returns the key.
func (p Property) Name() string { return p.Field().JSONName() }

// Properties returns the keys that encoding/json gives a struct, in the order of its fields. Of two
// with one name, the less deeply inlined one counts. An embedded type that encodes itself stays whole.
func (t *Type) Properties() []Property {
	var all []Property
	var visit func(t *Type, way Property)
	visit = func(t *Type, way Property) {
		for _, field := range t.Fields() {
			property := append(slices.Clone(way), field)
			switch inner := field.Type.Pointee(); {
			case !field.IsSent() || slices.Contains(way, field):
			case field.IsInlined() && !inner.EncodesItself():
				visit(inner, property)
			case field.IsExported():
				all = append(all, property)
			}
		}
	}
	visit(t, nil)
	isHidden := func(p Property) bool {
		return slices.ContainsFunc(all, func(other Property) bool { return other.Name() == p.Name() && len(other) < len(p) })
	}
	return slices.DeleteFunc(slices.Clone(all), isHidden)
}
