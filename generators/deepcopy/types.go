package deepcopy

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// ownMethod returns a method that is declared on t itself, not promoted.
func ownMethod(t types.Type, name string) *types.Func {
	found, path, _ := types.LookupFieldOrMethod(t, true, nil, name)
	if method, ok := found.(*types.Func); ok && len(path) == 1 {
		return method
	}
	return nil
}

func copiesItself(t types.Type) bool {
	return !types.IsInterface(t) && (ownMethod(t, "DeepCopyInto") != nil || ownMethod(t, "DeepCopy") != nil)
}

// isShallow reports whether assignment copies all of a value.
func isShallow(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Kind() != types.Invalid && t.Kind() != types.UnsafePointer
	case *types.Array:
		return isShallow(t.Elem())
	case *types.Struct:
		return !slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return !isShallow(f.Type()) })
	}
	return false
}

func isTime(t types.Type) bool { return load.IsNamed(t, "time", "Time") }

// isCopiedByAssignment is isShallow, but also takes a time.Time, whose pointer leads to nothing that changes.
func isCopiedByAssignment(t types.Type) bool {
	if isTime(t) {
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		return isCopiedByAssignment(t.Elem())
	case *types.Struct:
		needsMore := func(f *types.Var) bool { return f.Name() != "_" && !isCopiedByAssignment(f.Type()) }
		return !slices.ContainsFunc(slices.Collect(t.Fields()), needsMore)
	}
	return isShallow(t)
}

func isReferenceOrPointer(t types.Type) bool {
	_, isPointer := t.Underlying().(*types.Pointer)
	return isPointer || isReference(t)
}

// isShallowUpstream is controller-tools' narrower test, which stops at aliases
// and arrays.
func isShallowUpstream(t types.Type) bool {
	if _, isAlias := t.(*types.Alias); isAlias {
		return false
	}
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		return !slices.ContainsFunc(slices.Collect(fields.Fields()), func(f *types.Var) bool {
			return !isShallowUpstream(f.Type())
		})
	}
	_, isBasic := t.Underlying().(*types.Basic)
	return isBasic && isShallow(t)
}

// interfaceCopier returns the method by which deepcopy-gen copies an interface.
func interfaceCopier(t types.Type) string {
	if named, ok := types.Unalias(t).(*types.Named); ok && load.HasMethod(named, "DeepCopy"+named.Obj().Name()) {
		return "DeepCopy" + named.Obj().Name()
	}
	return ""
}

// isReference reports whether a type is a map or slice. Its methods get value receivers, as with controller-gen
// and deepcopy-gen.
func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Map, *types.Slice:
		return true
	}
	return false
}
