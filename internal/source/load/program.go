package load

import (
	"go/types"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// Program is a listing with the roots parsed and their API types checked.
type Program struct {
	*Listing
	// Roots are the listing's roots that could be parsed and checked.
	Roots []*Package
	// Broken says that a requested package could not be parsed or checked, so that nothing was checked.
	Broken bool
	// Duplicates are the import paths of the roots that were left out for a requested one.
	Duplicates []string
	Vocabulary *markerset.Vocabulary

	// inputs holds the digest of every file that was read.
	inputs   cache.Digests
	inputsMu sync.Mutex
	// whole is the program that this one is a part of, or nil.
	whole   *Program
	byTypes map[*types.Package]*Package
}

// Declaration returns the declaration of a defined type or an alias, or nil. For an instance, it returns that of
// the generic type.
func (prog *Program) Declaration(t types.Type) *Type {
	switch t := t.(type) {
	case *types.Named:
		return prog.declarationOf(t.Obj())
	case *types.Alias:
		return prog.declarationOf(t.Origin().Obj())
	}
	return nil
}

func (prog *Program) declarationOf(name *types.TypeName) *Type {
	if p := prog.byTypes[name.Pkg()]; p != nil {
		return p.Type(name.Name())
	}
	return nil
}

// Parsed returns the packages whose files were read.
func (prog *Program) Parsed() []*Package {
	return slices.DeleteFunc(slices.Clone(prog.All), func(p *Package) bool { return !p.parsed })
}
