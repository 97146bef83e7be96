package wire

import (
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// withName is a defined type or an alias.
type withName interface {
	types.Type
	Obj() *types.TypeName
	TypeArgs() *types.TypeList
}

// instanceKey stands for an instance, of which go/types makes a new value wherever one is written.
type instanceKey struct {
	generic  *types.TypeName
	spelling string
}

// identity returns a comparable value that is the same for two uses of one type.
func identity(t types.Type) any {
	if named, hasName := t.(withName); hasName && named.TypeArgs().Len() > 0 {
		return instanceKey{genericOf(named).Obj(), t.String()}
	}
	return t
}

func genericOf(instance withName) withName {
	if alias, isAlias := instance.(*types.Alias); isAlias {
		return alias.Origin()
	}
	return instance.(*types.Named).Origin()
}

// IsInstance reports whether the type is written with type arguments, as in Range[int32].
func (t *Type) IsInstance() bool {
	named, hasName := t.Go.(withName)
	return hasName && named.TypeArgs().Len() > 0
}

// DeepestArguments is how deeply type arguments may nest. Go refuses a generic type that holds
// itself with a longer argument, but the type checker only says so of an otherwise flawless package.
const DeepestArguments = 8

// IsEndless reports whether the type is an instance past that limit. Its Kind is then Invalid.
func (t *Type) IsEndless() bool { return t.IsInstance() && depthOf(t.Go) > DeepestArguments }

func depthOf(t types.Type) int {
	depth := 0
	for _, part := range partsOf(t) {
		depth = max(depth, 1+depthOf(part))
	}
	return depth
}

// partsOf returns the types that are written inside a type, such as its arguments or its elements.
func partsOf(t types.Type) []types.Type {
	switch t := t.(type) {
	case withName:
		return slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		return []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return nil
}

// Packages returns the packages that the type's name mentions. For a.Range[b.Port], they are a and b.
func (t *Type) Packages() []*load.Package {
	var all []*load.Package
	if t.Declaration != nil {
		all = append(all, t.Declaration.Package)
	}
	for _, part := range partsOf(t.Go) {
		all = append(all, t.set.Of(part).Packages()...)
	}
	return all
}

// withArguments takes the right-hand side of a generic declaration to that of one instance.
func withArguments(side types.Type, instance *types.Named) types.Type {
	if instance.TypeArgs().Len() == 0 {
		return side
	}
	if _, hasName := side.(withName); !hasName {
		return instance.Underlying()
	}
	return substitute(side, instance.TypeArgs())
}

// substitute is for a declaration such as `type A[T any] B[[]T]`, of which go/types keeps only the underlying type.
func substitute(t types.Type, arguments *types.TypeList) types.Type {
	switch t := t.(type) {
	case *types.TypeParam:
		return arguments.At(t.Index())
	case *types.Pointer:
		return types.NewPointer(substitute(t.Elem(), arguments))
	case *types.Slice:
		return types.NewSlice(substitute(t.Elem(), arguments))
	case *types.Array:
		return types.NewArray(substitute(t.Elem(), arguments), t.Len())
	case *types.Map:
		return types.NewMap(substitute(t.Key(), arguments), substitute(t.Elem(), arguments))
	case withName:
		var filled []types.Type
		for argument := range t.TypeArgs().Types() {
			filled = append(filled, substitute(argument, arguments))
		}
		if len(filled) > 0 {
			// Without validation, this cannot fail.
			instance, _ := types.Instantiate(nil, genericOf(t), filled, false)
			return instance
		}
	}
	return t
}

// Name returns a Go identifier for a declared type. The name of an instance includes its arguments, as in
// RangeInt32 for Range[int32], and RangeListOfPort for Range[[]Port].
func (t *Type) Name() string { return t.Declaration.Name + ArgumentsName(t.Go) }

// ArgumentsName returns the part of Name that follows the name of the declaration.
func ArgumentsName(t types.Type) string {
	var name string
	if named, hasName := t.(withName); hasName {
		for argument := range named.TypeArgs().Types() {
			name += wordFor(argument)
		}
	}
	return name
}

func wordFor(t types.Type) string {
	capitalized := func(name string) string {
		first, size := utf8.DecodeRuneInString(name)
		return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], " ", "")
	}
	switch t := t.(type) {
	case withName:
		return capitalized(t.Obj().Name()) + ArgumentsName(t)
	case *types.Basic:
		return capitalized(t.Name())
	case *types.Pointer:
		return "PointerTo" + wordFor(t.Elem())
	case *types.Map:
		return "MapOf" + wordFor(t.Elem())
	case interface{ Elem() types.Type }:
		return "ListOf" + wordFor(t.Elem())
	}
	return "Value"
}
