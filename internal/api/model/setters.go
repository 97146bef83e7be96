package model

import (
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// memberSite is where in a configuration the members of one struct go.
type memberSite struct {
	// through are the embedded configurations on the way, and holder is the struct
	// whose configuration has the fields.
	through []ApplyField
	holder  types.Type
}

// addMembers adds the setters of a struct, and its fields too unless they are those
// of an embedded configuration.
func (a *applyBuilder) addMembers(t *ApplyType, owner types.Type, at memberSite) {
	// A struct may embed a pointer to itself.
	if named, ok := owner.(*types.Named); ok {
		if a.embedding[named] {
			return
		}
		a.embedding[named] = true
		defer delete(a.embedding, named)
	}
	for _, m := range a.members(owner) {
		m = a.simplified(m)
		field, inner := a.fieldOf(m)
		switch {
		case m.LendsEncoding():
			// The struct has an encoding of its own, so it is embedded whole and lends its methods.
			field = ApplyField{Name: m.Name, Embedded: true, Type: m.shape, JSONTag: ",inline"}
			t.add(field, Setter{Name: m.Name, Field: field, Through: at.through, Argument: m.shape})
		case m.IsInlined() && !field.Embedded:
			// Embedded as it is, an imported struct would send its zero values
			// and claim those fields. Its members become optional fields instead.
			a.addMembers(t, inner, at)
		case field.Embedded:
			if len(at.through) == 0 {
				t.addField(field)
			}
			a.within(inner).addMembers(t, inner, memberSite{append(slices.Clone(at.through), field), inner})
		default:
			name := field.Name
			if len(at.through) == 0 {
				name = t.freeName(field)
			}
			field.Name = a.fieldName(at.holder, name)
			// Every kind would repeat the long comments in TypeMeta and ObjectMeta.
			if !a.isExternal(owner) {
				field.Doc = m.Prose()
			}
			setter := a.setterOf(m, field)
			setter.Name, setter.Through, setter.Getter = name, at.through, needsGetter(owner, name)
			t.add(field, setter)
			if len(at.through) == 0 {
				a.noteIfWhole(m)
			}
		}
	}
}

// within returns the builder for the members of an embedded configuration. The setting builders cannot change the
// fields of a configuration that exists already, such as client-go's.
func (a *applyBuilder) within(embedded types.Type) *applyBuilder {
	if !a.isExternal(embedded) {
		return a
	}
	existing := *a
	existing.buildsAll = false
	return &existing
}

func needsGetter(owner types.Type, field string) bool {
	identifies := load.IsNamed(owner, load.MetaV1, "ObjectMeta") && (field == "Name" || field == "Namespace")
	return identifies || load.IsNamed(owner, load.MetaV1, "TypeMeta")
}

func (t *ApplyType) add(field ApplyField, setter Setter) {
	if len(setter.Through) == 0 {
		t.addField(field)
	}
	switch i := slices.IndexFunc(t.Setters, func(s Setter) bool { return s.Name == setter.Name }); {
	case i < 0:
		t.Setters = append(t.Setters, setter)
	case setter.Getter && !t.Setters[i].Getter:
		t.Setters[i] = setter // the constructor relies on it to say which object is meant
	}
}

// freeName numbers a field whose Go name another one has, as two inlined structs can cause.
func (t *ApplyType) freeName(field ApplyField) string {
	name := field.Name
	isOther := func(f ApplyField) bool { return f.Name == name && f.JSONTag != field.JSONTag }
	for number := 2; slices.ContainsFunc(t.Fields, isOther); number++ {
		name = field.Name + strconv.Itoa(number)
	}
	return name
}

func (t *ApplyType) addField(field ApplyField) {
	if !slices.ContainsFunc(t.Fields, func(f ApplyField) bool { return f.Name == field.Name }) {
		t.Fields = append(t.Fields, field)
	}
}

// fieldName renames a field that has the name of one of its configuration's methods, or of an embedded
// configuration. For example, the field WithTLS clashes with the setter of the field TLS, and becomes
// WithTLSField. The field's JSON name and the name of its setter stay.
func (a *applyBuilder) fieldName(holder types.Type, name string) string {
	mayClash := strings.HasPrefix(name, "With") || strings.HasPrefix(name, "Get") || strings.HasSuffix(name, applySuffix)
	if !mayClash || a.isExternal(holder) || a.keepsFieldNames {
		return name
	}
	plain := *a
	plain.keepsFieldNames, plain.embedding = true, map[*types.Named]bool{}
	var unsettled ApplyType
	plain.addMembers(&unsettled, holder, memberSite{holder: holder})

	scope := symbols.Scope{}
	for _, setter := range unsettled.Setters {
		scope.Reserve("With" + setter.Name)
		if setter.Getter {
			scope.Reserve("Get"+setter.Name, markerMethod)
		}
		if len(setter.Through) > 0 {
			scope.Reserve(setter.Through[0].Name)
		}
	}
	if !scope[name] {
		return name
	}
	for _, field := range unsettled.Fields {
		scope.Reserve(field.Name)
	}
	return scope.ClaimName(name, "Field")
}

// markerMethod is what client-go knows a whole object's configuration by.
const markerMethod = "IsApplyConfiguration"

// fieldOf returns a member's field in the configuration, and the struct that it
// embeds, if any.
func (a *applyBuilder) fieldOf(m member) (field ApplyField, embedded types.Type) {
	base := load.Pointee(m.shape)
	field = ApplyField{
		Name:    upperFirst(m.Name),
		Type:    a.declarative(base),
		JSONTag: m.JSONName() + ",omitempty",
	}
	if m.IsQuoted() {
		field.JSONTag += ",string"
	}
	if load.IsStruct(base) && m.Embedded {
		embedded = base
	}
	if embedded != nil && a.embedsConfiguration(base) {
		field.Embedded, field.Name = true, a.configuration(base).(*types.Named).Obj().Name()
		if m.IsInlined() {
			field.JSONTag = ",inline"
			return field, embedded
		}
	}
	switch types.Unalias(m.shape).(type) {
	case *types.Slice, *types.Map:
		// An imported type sends an empty list or map, and leaves out only nil. Its configuration does the same.
		if m.Owner != nil && m.Owner.Package.HasImportedKinds {
			field.JSONTag = m.JSONName() + ",omitzero"
		}
	default:
		field.Type = types.NewPointer(field.Type)
	}
	return field, embedded
}

// declarative replaces structs with their configurations as far as
// code-generator does: the type itself, or its direct elements. With builders: all,
// it does so at any depth.
func (a *applyBuilder) declarative(t types.Type) types.Type {
	if configuration := a.configuration(t); configuration != nil {
		return configuration
	}
	if held := heldStruct(t); a.buildsAll && held != nil && a.configuration(held) != nil {
		return a.plainShape(t, a.configuration(held))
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

// visible replaces the types that another package cannot name.
func (a *applyBuilder) visible(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if a.canName(t) {
			return t
		}
		if configuration := a.configuration(t); configuration != nil {
			return configuration
		}
		// Only a value of the type itself has the JSON of a type that encodes itself.
		if a.expanding[t] || a.buildsAll && load.HasEncoding(t) {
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
	value := load.Pointee(field.Type)
	_, isOptional := field.Type.(*types.Pointer)
	slice, isSlice := load.Pointee(m.shape).(*types.Slice)
	switch {
	case isSlice && a.configuration(load.Pointee(slice.Elem())) != nil:
		setter.Mode, setter.Argument = AppendPointees, types.NewPointer(value.(*types.Slice).Elem())
	case isSlice && !isOptional:
		setter.Mode, setter.Argument = Append, value.(*types.Slice).Elem()
	case !isOptional:
		setter.Mode, setter.Argument = PutEntries, value
	case a.configuration(load.Pointee(m.shape)) != nil:
		setter.Mode, setter.Argument = Assign, field.Type
	default:
		setter.Mode, setter.Argument = AssignAddress, field.Type.(*types.Pointer).Elem()
	}
	return setter
}
