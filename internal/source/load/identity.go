package load

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/packages"
)

// The go command lists each module by itself. A package that two modules reach therefore comes back
// twice, and go/types would take its types for different ones. unite makes one package of such copies.
//
// Copies must stay apart where the modules have different versions of the package, or of one below
// it, since each module's CRDs describe the version that it builds with. A compiler still has only one
// type of each name, so generators of Go compare types with SameType.

// unite makes every import lead to the one copy of a package that the run uses.
func (s *Shared) unite(listed map[string][]*packages.Package) {
	u := unifier{homes: map[string]*packages.Package{}, first: map[string]*packages.Package{}}
	s.chosen = map[*packages.Package]*packages.Package{}
	for dir, roots := range listed {
		for pkg := range packages.Postorder(roots) {
			if pkg.Dir != "" && Within(dir, pkg.Dir) && ModuleRoot(pkg.Dir) == dir && (Module{Dir: dir}).Owns(pkg.Dir) {
				u.homes[pkg.Dir] = pkg
			}
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(listed)) {
		for pkg := range packages.Postorder(listed[dir]) {
			s.chosen[pkg] = u.choose(pkg, s.chosenCopy)
		}
	}
	s.Graph.Redirect(s.chosenCopy)
}

// chosenCopy returns the copy of a package that the run uses.
func (s *Shared) chosenCopy(pkg *packages.Package) *packages.Package {
	return cmp.Or(s.chosen[pkg], pkg)
}

type unifier struct {
	// homes holds the copy that was listed in the package's own module, by its folder.
	homes map[string]*packages.Package
	// first holds the first copy of each other package, by all that it is made from.
	first map[string]*packages.Package
}

// choose is called for a package after its imports.
func (u unifier) choose(pkg *packages.Package, chosenCopy func(*packages.Package) *packages.Package) *packages.Package {
	if home := u.homes[pkg.Dir]; home != nil {
		return home
	}
	madeFrom := fmt.Sprintf("%q %q %q", pkg.ID, pkg.GoFiles, pkg.Errors)
	for _, path := range slices.Sorted(maps.Keys(pkg.Imports)) {
		madeFrom += fmt.Sprintf(" %p", chosenCopy(pkg.Imports[path]))
	}
	if u.first[madeFrom] == nil {
		u.first[madeFrom] = pkg
	}
	return u.first[madeFrom]
}

// SameType is types.Identical for code that is compiled together: two named types with one
// import path and name are the same, even if two modules have loaded different versions of them.
func SameType(a, b types.Type) bool {
	a, b = types.Unalias(a), types.Unalias(b)
	switch x := a.(type) {
	case *types.Named:
		y, isAlike := b.(*types.Named)
		return isAlike && FullName(x.Obj()) == FullName(y.Obj()) &&
			slices.EqualFunc(slices.Collect(x.TypeArgs().Types()), slices.Collect(y.TypeArgs().Types()), SameType)
	case *types.Pointer:
		y, isAlike := b.(*types.Pointer)
		return isAlike && SameType(x.Elem(), y.Elem())
	case *types.Slice:
		y, isAlike := b.(*types.Slice)
		return isAlike && SameType(x.Elem(), y.Elem())
	case *types.Array:
		y, isAlike := b.(*types.Array)
		return isAlike && x.Len() == y.Len() && SameType(x.Elem(), y.Elem())
	case *types.Map:
		y, isAlike := b.(*types.Map)
		return isAlike && SameType(x.Key(), y.Key()) && SameType(x.Elem(), y.Elem())
	case *types.Struct:
		y, isAlike := b.(*types.Struct)
		return isAlike && sameFields(x, y)
	}
	return types.Identical(a, b)
}

func sameFields(x, y *types.Struct) bool {
	if x.NumFields() != y.NumFields() {
		return false
	}
	for i := range x.NumFields() {
		a, b := x.Field(i), y.Field(i)
		if a.Id() != b.Id() || a.Embedded() != b.Embedded() || x.Tag(i) != y.Tag(i) || !SameType(a.Type(), b.Type()) {
			return false
		}
	}
	return true
}

// FullName returns a type's name after its import path, as a key by which all its copies are one.
func FullName(name *types.TypeName) string {
	if name.Pkg() == nil {
		return name.Name()
	}
	return name.Pkg().Path() + "." + name.Name()
}
