package load

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/markers"
)

// Role says why a package is in the run.
type Role int

// The roles. All but Imported are roots, whose markers are read.
const (
	// Imported packages matter only through the types that others use.
	Imported Role = iota
	// Retained packages are not asked for, but a whole run would read them, or an
	// output was made from them. So a file with several sources gets all of them.
	Retained
	// Requested packages match the run's patterns.
	Requested
)

// Package is one Go package.
type Package struct {
	Loaded          *packages.Package
	Path, Name, Dir string
	Role            Role
	// Owned packages are the user's: they are linted and may be written to.
	Owned bool

	// The rest is set once the package is parsed.
	Markers  Markers   // package-level
	Comments []*Marker // every comment line that starts with a plus
	Broken   []*Marker // those of Comments whose arguments do not parse
	Types    []*Type
	// HasImportedKinds says that crdsmith import has written the package.
	HasImportedKinds bool
	// Compiled and Declared are set only if TakesBlame is true. Compiled holds the package's files, including those of
	// other generators, which the load leaves out. Declared holds the top-level names of those files, and Type.Method
	// for each method.
	Compiled []*ast.File
	Declared map[string]bool

	byName                  map[string]*Type
	byNode                  map[ast.Node]Markers
	othersGenerated         func() []generatedFile
	flaws                   []*flaw
	parsed, broken, checked bool
	// isWanted says that a generator's Needs name it.
	isWanted bool
}

// IsRoot reports whether the package was loaded for its own sake.
func (p *Package) IsRoot() bool { return p.Role != Imported }

// TakesBlame reports whether a finding may point into the package. A finding about any other package moves out to
// the user's field that uses the package's type.
func (p *Package) TakesBlame() bool { return p.IsRoot() || p.Owned }

// GroupVersion returns the package's API group and version, if it has +groupName.
func (p *Package) GroupVersion() (group, version string, ok bool) {
	group, ok = Value[string](p.Markers, markers.GroupName)
	version, renamed := Value[string](p.Markers, markers.VersionName)
	if !renamed {
		version = p.Name
	}
	return group, version, ok
}

// DeclaresValue reports whether the package has a variable or function of that name.
func (p *Package) DeclaresValue(name string) bool { return p.Declared[name] && p.Type(name) == nil }

// HasTypeMarked reports whether any of the package's types has one of the markers.
func (p *Package) HasTypeMarked(definitions ...*markers.Definition) bool {
	return slices.ContainsFunc(p.Types, func(t *Type) bool { return t.Markers.Has(definitions...) })
}

// Checked reports whether the package has type information.
func (p *Package) Checked() bool { return p.checked }

// TypeOf returns the type of an expression in p, or the invalid type.
func (p *Package) TypeOf(expr ast.Expr) types.Type {
	if !p.checked {
		return types.Typ[types.Invalid]
	}
	if found := p.Loaded.TypesInfo.TypeOf(expr); found != nil {
		return found
	}
	return types.Typ[types.Invalid]
}

// Type returns the package's type of that name, or nil.
func (p *Package) Type(name string) *Type { return p.byName[name] }
