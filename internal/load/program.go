package load

import (
	"crypto/sha256"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Program is a listing with the roots parsed and their API types checked.
type Program struct {
	*Listing
	// Roots are those of the listing that could be parsed and checked.
	Roots []*Package
	// Broken says that a requested package could not, so that nothing was checked.
	Broken bool
	// Rivals are the import paths of the roots that were left out for a requested one.
	Rivals     []string
	Vocabulary *vocab.Vocabulary
	// Inputs holds the SHA-256 of every file that was read.
	Inputs map[string][sha256.Size]byte

	inputsMu sync.Mutex
	byObject map[types.Object]*Type
}

// Position returns the place of pos in its file, ignoring //line directives.
func (s *Shared) Position(pos token.Pos) token.Position { return s.fset.PositionFor(pos, false) }

// PackageOf returns the package that wraps one of go/packages'.
func (l *Listing) PackageOf(loaded *packages.Package) *Package { return l.byLoaded[loaded] }

// Resolve returns the declaration that a type name in p refers to, or nil for
// predeclared types and other expressions.
func (prog *Program) Resolve(p *Package, expr ast.Expr) *Type {
	switch expr := expr.(type) {
	case *ast.Ident:
		return prog.byObject[p.Loaded.TypesInfo.Uses[expr]]
	case *ast.SelectorExpr:
		return prog.Resolve(p, expr.Sel)
	}
	return nil
}

// Declaration returns the declaration of a named type, or nil.
func (prog *Program) Declaration(named *types.Named) *Type { return prog.byObject[named.Obj()] }

// Struct follows `type A B` to the declaration that has the fields.
func (prog *Program) Struct(t *Type) *Type {
	// The bound ends the cycles of invalid Go.
	const longestChain = 100
	for range longestChain {
		next := prog.Resolve(t.Package, t.Spec.Type)
		if next == nil {
			break
		}
		t = next
	}
	return t
}

// Requested returns the packages that the run's patterns match.
func (l *Listing) Requested() []*Package {
	return slices.DeleteFunc(slices.Clone(l.Roots), func(p *Package) bool { return p.Role != Requested })
}

// Parsed returns the packages whose files were read.
func (prog *Program) Parsed() []*Package {
	return slices.DeleteFunc(slices.Clone(prog.All), func(p *Package) bool { return !p.parsed })
}

// FileSet holds the positions of all parsed files.
func (s *Shared) FileSet() *token.FileSet { return s.fset }
