// Package wire says how a Go type looks in JSON.
//
// go/types knows the shape of a type, and the load knows its markers, comments and positions. A
// wire Type joins the two, and adds what follows from struct tags and from methods such as
// MarshalJSON. Schemas, apply builders, conversion, defaulting and the rules all read it, so they
// cannot disagree on what a field is called or whether it is inlined.
//
// Take these declarations:
//
//	type Range[T any] struct{ Min T `json:"min,omitempty"` }
//	type Ports []Range[int32]
//
// Ports is a List with a Declaration. Its Elem is a Struct, whose Declaration is that of Range and
// whose one field has the type int32. An instance of a generic type is thus like any other
// type, and Range[int32] and Range[string] are two of them. generic.go names each instance, as in RangeInt32.
//
// A Set makes each Type once, so two are the same if their pointers are equal. The parts of a Type
// are worked out when they are first asked for, which lets a type hold itself.
package wire

import (
	"go/types"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Kind is what a type is made of in the end, behind any names.
type Kind int

// The kinds.
const (
	// Invalid is a type that is not valid Go, or whose package the run has not read.
	Invalid Kind = iota
	Bool
	Integer
	Float
	String
	// List is a slice or an array.
	List
	Map
	Struct
	Pointer
	Interface
	// Unsupported is a type that has no JSON, such as a func.
	Unsupported
)

// Type is a Go type as it is written at some place. An alias is a Type of its own, since it can have markers.
type Type struct {
	Go   types.Type
	Kind Kind
	// Declaration is nil for a type without a name, and for a predeclared one.
	Declaration *load.Type
	// EncodesJSON and EncodesText say that the type has MarshalJSON or MarshalText, promoted or not.
	// Decodes says the same of UnmarshalJSON or UnmarshalText.
	EncodesJSON, EncodesText, Decodes bool

	set    *Set
	fields func() []*Field
}

// Set holds the wire types of one program. It is safe for concurrent use.
type Set struct {
	Program *load.Program
	// types holds each Type by its go/types value, or by its instanceKey.
	types sync.Map
}

// NewSet returns a set for a program whose types have been checked.
func NewSet(prog *load.Program) *Set { return &Set{Program: prog} }

// Declared returns the type of a declaration.
func (s *Set) Declared(declaration *load.Type) *Type { return s.Of(declaration.Go()) }

// Of returns the wire type of a Go type.
func (s *Set) Of(goType types.Type) *Type {
	key := identity(goType)
	known, isKnown := s.types.Load(key)
	if !isKnown {
		known, _ = s.types.LoadOrStore(key, s.newType(goType))
	}
	return known.(*Type)
}

func (s *Set) newType(goType types.Type) *Type {
	t := &Type{Go: goType, Kind: kindOf(goType.Underlying()), Declaration: s.Program.Declaration(goType), set: s}
	t.fields = sync.OnceValue(t.readFields)
	if t.IsEndless() {
		t.Kind, t.fields = Invalid, func() []*Field { return nil }
	}
	if (t.Declaration != nil || t.Kind == Struct) && !t.HasExtra() {
		t.EncodesJSON, t.EncodesText = load.HasMethod(goType, "MarshalJSON"), load.HasMethod(goType, "MarshalText")
		t.Decodes = load.HasMethod(goType, "UnmarshalJSON") || load.HasMethod(goType, "UnmarshalText")
	}
	return t
}

// ExtraField is the field in which a struct from crdsmith import keeps the JSON that its other fields cannot hold.
const ExtraField = "Extra"

// The package of such a struct has functions that read and write the field. Their names are Marshal and Unmarshal with
// one of these suffixes: KindSuffix for a kind, and ExtraSuffix for any other struct.
const (
	ExtraSuffix = "WithExtra"
	KindSuffix  = "Kind"
)

// HasExtra reports whether a struct has the ExtraField. The JSON methods of such a struct only add to what its
// fields give, so it gets an apply builder and all else that a struct without JSON methods gets.
func (t *Type) HasExtra() bool {
	isExtra := func(f *load.Field) bool { return f.Name == ExtraField && f.JSON.Omitted() }
	return t.Declaration != nil && t.Declaration.Package.HasImportedKinds && slices.ContainsFunc(t.Declaration.Fields, isExtra)
}

func kindOf(underlying types.Type) Kind {
	switch underlying := underlying.(type) {
	case *types.Basic:
		return kindOfBasic(underlying)
	case *types.Slice, *types.Array:
		return List
	case *types.Map:
		return Map
	case *types.Struct:
		return Struct
	case *types.Pointer:
		return Pointer
	case *types.Interface:
		return Interface
	}
	return Unsupported
}

func kindOfBasic(basic *types.Basic) Kind {
	switch info := basic.Info(); {
	case basic.Kind() == types.Invalid:
		return Invalid
	case info&types.IsBoolean != 0:
		return Bool
	case info&types.IsInteger != 0:
		return Integer
	case info&types.IsFloat != 0:
		return Float
	case info&types.IsString != 0:
		return String
	}
	return Unsupported
}

// IsScalar reports whether the type is a boolean, a number or a string in Go.
func (t *Type) IsScalar() bool { return t.Kind >= Bool && t.Kind <= String }

// EncodesItself reports whether the type's JSON comes from a method, and not from its shape.
func (t *Type) EncodesItself() bool { return t.EncodesJSON || t.EncodesText }

// IsAlias reports whether the type is only another name for the one that it Means.
func (t *Type) IsAlias() bool {
	_, isAlias := t.Go.(*types.Alias)
	return isAlias
}

// Is reports whether the type is the named type of a package, or an alias of that.
func (t *Type) Is(importPath, name string) bool { return load.IsNamed(t.Go, importPath, name) }

// Means returns the right-hand side of the type's declaration, with any type arguments filled in.
// For `type A B` that is B, with B's own markers and methods. It is nil without a Declaration.
func (t *Type) Means() *Type {
	if t.Declaration == nil {
		return nil
	}
	if alias, isAlias := t.Go.(*types.Alias); isAlias {
		return t.set.Of(alias.Rhs())
	}
	return t.set.Of(withArguments(t.Declaration.Package.TypeOf(t.Declaration.Spec.Type), t.Go.(*types.Named)))
}

// Unalias returns the type behind any aliases.
func (t *Type) Unalias() *Type { return t.set.Of(types.Unalias(t.Go)) }

// Pointee returns the type behind all aliases and pointers. It stops at a named pointer.
func (t *Type) Pointee() *Type { return t.set.Of(load.Pointee(t.Go)) }

// Elem returns the items of a List, the values of a Map, or what a Pointer leads to. Otherwise it is nil.
func (t *Type) Elem() *Type {
	if container, hasElements := t.Go.Underlying().(interface{ Elem() types.Type }); hasElements {
		return t.set.Of(container.Elem())
	}
	return nil
}

// Key returns the type of a Map's keys.
func (t *Type) Key() *Type { return t.set.Of(t.Go.Underlying().(*types.Map).Key()) }

// Fields returns all fields of a Struct in Go, also those that are not sent. Any other type has none.
func (t *Type) Fields() []*Field { return t.fields() }

// Field returns the field of that Go name, or nil.
func (t *Type) Field(name string) *Field {
	for _, field := range t.Fields() {
		if field.Name == name {
			return field
		}
	}
	return nil
}

// Embeds reports whether the struct itself embeds a type of meta/v1, such as ObjectMeta.
func (t *Type) Embeds(name string) bool {
	return slices.ContainsFunc(t.Fields(), func(f *Field) bool { return f.Embedded && f.Type.Is(load.MetaV1, name) })
}
