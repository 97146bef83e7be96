package model

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/load"
)

// addMembers adds the setters of a struct that is reached through embedded
// fields, and its fields too if declares is set.
func (a *applyBuilder) addMembers(t *ApplyType, owner types.Type, through []ApplyField, declares bool) {
	// A struct may embed a pointer to itself.
	if named, ok := owner.(*types.Named); ok {
		if a.embedding[named] {
			return
		}
		a.embedding[named] = true
		defer delete(a.embedding, named)
	}
	for _, m := range members(owner) {
		field, inner := a.fieldOf(m)
		if inner != nil && a.configuration(inner) == nil && m.json.Name == "" {
			// Embedded as it is, an imported struct would send its zero values
			// and claim those fields. Its members become optional fields instead.
			a.addMembers(t, inner, through, declares)
			continue
		}
		if declares && !slices.ContainsFunc(t.Fields, func(f ApplyField) bool { return f.Name == field.Name }) {
			t.Fields = append(t.Fields, field)
		}
		if field.Embedded {
			a.addMembers(t, inner, append(slices.Clone(through), field), false)
		} else if !slices.ContainsFunc(t.Setters, func(s Setter) bool { return s.Field.Name == field.Name }) {
			setter := a.setterOf(m, field)
			setter.Through = through
			setter.Getter = load.IsNamed(owner, load.MetaV1, "TypeMeta") || load.IsNamed(owner, load.MetaV1, "ObjectMeta") && (m.Name() == "Name" || m.Name() == "Namespace")
			t.Setters = append(t.Setters, setter)
		}
	}
}

func pointee(t types.Type) types.Type {
	for {
		pointer, ok := types.Unalias(t).(*types.Pointer)
		if !ok {
			return types.Unalias(t)
		}
		t = pointer.Elem()
	}
}

// fieldOf returns a member's field in the configuration, and the struct that it
// embeds, if any.
func (a *applyBuilder) fieldOf(m member) (field ApplyField, embedded types.Type) {
	base := pointee(m.Type())
	field = ApplyField{Name: upperFirst(m.Name()), Type: a.declarative(base), JSONTag: cmp.Or(m.json.Name, m.Name()) + ",omitempty"}
	if _, isStruct := base.Underlying().(*types.Struct); isStruct && m.Embedded() {
		embedded = base
	}
	if configuration := a.configuration(base); embedded != nil && configuration != nil {
		field.Embedded, field.Name = true, configuration.(*types.Named).Obj().Name()
		if m.json.Name == "" {
			field.JSONTag = ",inline"
			return field, embedded
		}
	}
	switch types.Unalias(m.Type()).(type) {
	case *types.Slice, *types.Map:
	default:
		field.Type = types.NewPointer(field.Type)
	}
	return field, embedded
}

// declarative replaces structs with their configurations as far as
// code-generator does: the type itself, or its direct elements.
func (a *applyBuilder) declarative(t types.Type) types.Type {
	if configuration := a.configuration(t); configuration != nil {
		return configuration
	}
	switch t := t.(type) {
	case *types.Slice:
		if element := a.configuration(t.Elem()); element != nil {
			return types.NewSlice(element)
		}
	case *types.Map:
		if element := a.configuration(t.Elem()); element != nil {
			return types.NewMap(a.visible(t.Key()), element)
		}
	}
	return a.visible(t)
}

// visible replaces unexported types, which another package cannot name.
func (a *applyBuilder) visible(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if t.Obj().Pkg() == nil || t.Obj().Exported() {
			return t
		}
		if configuration := a.configuration(t); configuration != nil {
			return configuration
		}
		if a.expanding[t] {
			return types.Universe.Lookup("any").Type()
		}
		a.expanding[t] = true
		defer delete(a.expanding, t)
		return a.visible(t.Underlying())
	case *types.Pointer:
		return types.NewPointer(a.visible(t.Elem()))
	case *types.Slice:
		return types.NewSlice(a.visible(t.Elem()))
	case *types.Map:
		return types.NewMap(a.visible(t.Key()), a.visible(t.Elem()))
	default:
		return t
	}
}

func (a *applyBuilder) setterOf(m member, field ApplyField) Setter {
	setter := Setter{Field: field}
	value := pointee(field.Type)
	_, isOptional := field.Type.(*types.Pointer)
	slice, isSlice := pointee(m.Type()).(*types.Slice)
	switch {
	case isSlice && a.configuration(pointee(slice.Elem())) != nil:
		setter.Mode, setter.Argument = AppendPointees, types.NewPointer(value.(*types.Slice).Elem())
	case isSlice && !isOptional:
		setter.Mode, setter.Argument = Append, value.(*types.Slice).Elem()
	case !isOptional:
		setter.Mode, setter.Argument = PutEntries, value
	case a.configuration(pointee(m.Type())) != nil:
		setter.Mode, setter.Argument = Assign, field.Type
	default:
		setter.Mode, setter.Argument = AssignAddress, field.Type.(*types.Pointer).Elem()
	}
	return setter
}
