package load

import (
	"go/types"
	"path"
	"regexp"
	"strings"
)

// The functions here answer questions about any type, declared in the run or not.

// IsNamed reports whether t is the named type of the given package.
func IsNamed(t types.Type, path, name string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == path
}

// HasMethod reports whether t or *t has the method, promoted or not.
func HasMethod(t types.Type, name string) bool {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, isMethod := found.(*types.Func)
	return isMethod
}

// HasEncoding reports whether a type's JSON comes from a method, and not from its shape.
func HasEncoding(t types.Type) bool {
	return HasMethod(t, "MarshalJSON") || HasMethod(t, "MarshalText")
}

// IsStruct reports whether t is a struct, named or not.
func IsStruct(t types.Type) bool {
	_, hasFields := t.Underlying().(*types.Struct)
	return hasFields
}

// Pointee returns the type behind all aliases and pointers. It stops at a named pointer.
func Pointee(t types.Type) types.Type {
	for {
		pointer, isPointer := types.Unalias(t).(*types.Pointer)
		if !isPointer {
			return types.Unalias(t)
		}
		t = pointer.Elem()
	}
}

// Spell returns a type as the package's code would write it.
func (p *Package) Spell(t types.Type) string {
	return types.TypeString(t, func(other *types.Package) string {
		if other.Path() == p.Path {
			return ""
		}
		return p.nameFor(other)
	})
}

var versionName = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?$`)

// nameFor tells apart the many packages called v1. Only the other versions of p's own group keep such a
// name, and the rest get their folder's in front, as in corev1.
func (p *Package) nameFor(other *types.Package) string {
	folder := path.Dir(other.Path())
	if !versionName.MatchString(other.Name()) || folder == path.Dir(p.Path) || folder == p.Path {
		return other.Name()
	}
	return strings.NewReplacer("-", "", ".", "").Replace(path.Base(folder)) + other.Name()
}
