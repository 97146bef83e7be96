package model

import (
	"go/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// container is a pointer, slice, array or map.
type container interface{ Elem() types.Type }

func nameOf(named *types.Named) TypeName {
	return TypeName{named.Obj().Pkg().Path(), named.Obj().Name()}
}

// declaresEncoding is load.HasEncoding for a method that no embedded type lends.
func declaresEncoding(named *types.Named) bool {
	for method := range named.Methods() {
		if method.Name() == "MarshalJSON" || method.Name() == "MarshalText" {
			return true
		}
	}
	return false
}

// heldStruct returns the named struct at the bottom of t's pointers, lists and maps: Port for Port, *Port or
// map[string][]Port. It returns nil if there is none, or if a list or map on the way encodes itself.
func heldStruct(t types.Type) *types.Named {
	// A type such as `type Tree map[string]Tree` has no bottom.
	seen := map[types.Type]bool{}
	for !load.IsStruct(t) {
		outer, isContainer := t.Underlying().(container)
		if !isContainer || seen[t] || !isPointer(t) && load.HasEncoding(t) {
			return nil
		}
		seen[t] = true
		t = outer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

func isPointer(t types.Type) bool {
	_, points := t.Underlying().(*types.Pointer)
	return points
}

// plainShape returns a type with the same JSON as t, but with no pointers and no named lists or maps. bottom takes
// the place of the struct that t holds. With `type Ports []*Port`, *Ports becomes []bottom.
func (a *applyBuilder) plainShape(t, bottom types.Type) types.Type {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return a.plainShape(t.Elem(), bottom)
	case *types.Slice:
		return types.NewSlice(a.plainShape(t.Elem(), bottom))
	case *types.Array:
		return types.NewArray(a.plainShape(t.Elem(), bottom), t.Len())
	case *types.Map:
		return types.NewMap(a.visible(t.Key()), a.plainShape(t.Elem(), bottom))
	}
	return bottom
}

// simplified returns the member as builders: all treats it: a list of structs takes
// configurations whether it is a []T, a []*T or a named type.
func (a *applyBuilder) simplified(m member) member {
	held := heldStruct(m.shape)
	if !a.buildsAll || held == nil || load.IsStruct(load.Pointee(m.shape)) || a.configuration(held) == nil {
		return m
	}
	shape := a.plainShape(m.shape, held)
	// The outer pointer stays, since it lets a manager apply an empty list.
	if isPointer(m.shape) {
		shape = types.NewPointer(shape)
	}
	m.shape = shape
	return m
}

// canName reports whether a configuration can refer to a type. Only builders: all looks
// inside a dependency's structs, whose fields may have types from its internal packages.
func (a *applyBuilder) canName(named *types.Named) bool {
	if named.Obj().Pkg() == nil {
		return true
	}
	_, isHidden := load.HiddenFrom(a.clients.Layout.Apply.Path, named.Obj().Pkg().Path())
	return named.Obj().Exported() && (!a.buildsAll || !isHidden)
}
