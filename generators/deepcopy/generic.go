package deepcopy

import (
	"go/types"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// A generic type cannot get a DeepCopyInto method, because what that has to do depends on the
// type arguments: Box[int] is copied by assignment, and Box[*int] is not. So the type that
// holds an instance copies it part by part, as it would a type without a name. A generic type
// with a hand-written method is left to that method.

// isInstance reports whether t is written with type arguments, as in sets.Set[string].
// A plain alias of such a type is not.
func isInstance(t types.Type) bool {
	generic, hasName := t.(interface{ TypeArgs() *types.TypeList })
	return hasName && generic.TypeArgs().Len() > 0
}

// deepestInstance ends the search in a type whose arguments grow at each level, such as
// `type T[P any] struct{ Next *T[[]P] }`. That is no valid Go, but the load lets it through.
const deepestInstance = 32

// instance looks into an instance of a generic type.
func (n *needs) instance(t *types.Named) {
	isSame := func(outer *types.Named) bool { return types.Identical(outer, t) }
	switch {
	case copiesItself(t):
		// controller-tools takes this method for granted.
		n.beyondUpstream = n.beyondUpstream || ownMethod(t, "DeepCopyInto") == nil
	case isShallowUpstream(t) || len(n.problems) > 0 && len(n.instances) > 0:
	case slices.ContainsFunc(n.instances, isSame):
		n.beyondUpstream = true
		n.checkName(t)
	case len(n.instances) == deepestInstance:
		n.fail("the generic type %s holds itself with ever longer type arguments; fix what go build reports", t.Obj().Name())
	default:
		n.instances = append(n.instances, t)
		n.checkAllocation(t)
		n.parts(t.Underlying())
		n.instances = n.instances[:len(n.instances)-1]
	}
}

// checkAllocation makes sure that the code can name what it has to allocate for a part of a
// generic type. Unlike a field of the user's own, that may be private to another package.
func (n *needs) checkAllocation(t types.Type) {
	if copiesItself(t) {
		return
	}
	switch shape := t.Underlying().(type) {
	case *types.Pointer:
		n.checkName(shape.Elem())
	case *types.Map, *types.Slice:
		n.checkName(t)
	}
}

func (n *needs) checkName(t types.Type) {
	if hidden := n.hiddenNameIn(t); hidden != nil {
		n.fail("a copy of this generic type has to name %s.%s, which this package cannot; "+
			"give the generic type a DeepCopyInto method, or write DeepCopyInto for %s by hand",
			hidden.Pkg().Path(), hidden.Name(), n.owner.Name)
	}
}

// hiddenNameIn returns a name in a type's spelling that the package may not use, or nil.
func (n *needs) hiddenNameIn(t types.Type) types.Object {
	var names []types.Object
	var parts []types.Type
	switch t := t.(type) {
	case *types.Named:
		names, parts = []types.Object{t.Obj()}, slices.Collect(t.TypeArgs().Types())
	case *types.Alias:
		names, parts = []types.Object{t.Obj()}, slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	case *types.Struct:
		for field := range t.Fields() {
			names, parts = append(names, field), append(parts, field.Type())
		}
	}
	for _, name := range names {
		if name.Pkg() == nil || name.Pkg().Path() == n.pkg.Path {
			continue
		}
		if _, isInternal := load.HiddenFrom(n.pkg.Path, name.Pkg().Path()); isInternal || !name.Exported() {
			return name
		}
	}
	for _, part := range parts {
		if hidden := n.hiddenNameIn(part); hidden != nil {
			return hidden
		}
	}
	return nil
}

// openInstance is an instance of a generic type whose code is being written.
type openInstance struct {
	types.Type
	// function is the name under which that code can call itself.
	function string
	isCalled bool
}

// unshareInstance is unshare for an instance of a generic type. The code stands in place,
// unless the type holds itself, as Tree[string] holds []Tree[string]. It then becomes a local
// function that calls itself:
//
//	var unshare0 func(in, out *Tree[string])
//	unshare0 = func(in, out *Tree[string]) { … unshare0(&(*in).Children[i0], &(*out).Children[i0]) … }
//	unshare0(&in.Tree, &out.Tree)
func (w writer) unshareInstance(out, in string, t types.Type, depth int) []jen.Code {
	call := func(instance *openInstance) jen.Code {
		return jen.Id(instance.function).Call(jen.Op("&").Id(in), jen.Op("&").Id(out))
	}
	for _, outer := range w.instances {
		if types.Identical(outer.Type, t) {
			outer.isCalled = true
			return []jen.Code{call(outer)}
		}
	}

	instance := &openInstance{Type: t, function: "unshare" + strconv.Itoa(len(w.instances))}
	w.instances = append(slices.Clone(w.instances), instance)
	inPlace := w.unshareParts(out, in, t, depth)
	if !instance.isCalled {
		return inPlace
	}
	signature := func() *jen.Statement {
		return jen.Func().Params(jen.Id("in"), jen.Id("out").Op("*").Add(w.TypeOf(t)))
	}
	return []jen.Code{jen.Block(
		jen.Var().Id(instance.function).Add(signature()),
		jen.Id(instance.function).Op("=").Add(signature()).Block(w.unshareParts("(*out)", "(*in)", t, 0)...),
		call(instance),
	)}
}
