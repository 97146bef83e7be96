package conversion

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// This file finds the types that convert by reinterpreting their memory, through unsafe.Pointer.

func (t *taggedPackage) isCopiedWhole(b *body) bool {
	counterparts := t.fieldsOf(b.to)
	if !is[*types.Struct](b.to) || !t.haveSameLayout(b.from, b.to) {
		return false
	}
	for i, in := range t.fieldsOf(b.from) {
		manual := t.handWritten.find(in.Go(), counterparts[i].Go())
		if !t.canReach(in) || !t.canReach(counterparts[i]) || manual.mustBeCalled() {
			return false
		}
	}
	return true
}

// haveSameLayout reports whether one type's memory can be read as the other's, with each field
// under its own name, and with no hand-written function passed over.
func (t *taggedPackage) haveSameLayout(a, b types.Type) bool {
	isSame, isKnown := t.layouts[[2]types.Type{a, b}]
	if !isKnown {
		isSame = t.compareLayouts(a, b, map[[2]types.Type]bool{})
		t.layouts[[2]types.Type{a, b}] = isSame
	}
	return isSame
}

// compareLayouts assumes that a pair of types which it has met before has the same layout. That is safe, since any
// difference ends the whole search.
func (t *taggedPackage) compareLayouts(a, b types.Type, met map[[2]types.Type]bool) bool {
	if met[[2]types.Type{a, b}] || load.SameType(a, b) {
		return true
	}
	met[[2]types.Type{a, b}] = true
	if t.handWritten.find(a, b).mustBeCalled() || t.handWritten.find(b, a).mustBeCalled() {
		return false
	}
	switch x := a.Underlying().(type) {
	case *types.Pointer:
		y, isAlike := b.Underlying().(*types.Pointer)
		return isAlike && t.compareLayouts(x.Elem(), y.Elem(), met)
	case *types.Slice:
		y, isAlike := b.Underlying().(*types.Slice)
		return isAlike && t.compareLayouts(x.Elem(), y.Elem(), met)
	case *types.Map:
		y, isAlike := b.Underlying().(*types.Map)
		return isAlike && haveSameShape(x.Key(), y.Key()) && t.compareLayouts(x.Elem(), y.Elem(), met)
	case *types.Struct:
		isSameField := func(x, y *wire.Field) bool {
			isLeftOut := optsOut(x.Markers) || optsOut(y.Markers)
			return x.Name == y.Name && !isLeftOut && t.compareLayouts(x.Go(), y.Go(), met)
		}
		return is[*types.Struct](b) && slices.EqualFunc(t.fieldsOf(a), t.fieldsOf(b), isSameField)
	}
	return !isInvalid(a) && haveSameShape(a, b)
}
