package conversion

import (
	"go/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

func is[T types.Type](t types.Type) bool {
	_, isOne := t.Underlying().(T)
	return isOne
}

func haveSameShape(a, b types.Type) bool { return load.SameType(a.Underlying(), b.Underlying()) }

func isInvalid(t types.Type) bool { return t.Underlying() == types.Typ[types.Invalid] }

func isNumber(t types.Type) bool {
	basic, isBasic := t.Underlying().(*types.Basic)
	return isBasic && basic.Info()&(types.IsInteger|types.IsFloat) != 0
}

func isContainer(t types.Type) bool {
	return is[*types.Pointer](t) || is[*types.Slice](t) || is[*types.Map](t)
}

func isSameContainer(from, to types.Type) bool { return load.SameType(from, to) && isContainer(from) }

func declarationOf(prog *load.Program, t types.Type) *load.Type {
	return prog.Declaration(types.Unalias(t))
}

func encodesItself(t types.Type) bool {
	return !is[*types.Pointer](t) && load.HasEncoding(t)
}
