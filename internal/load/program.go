package load

import (
	"crypto/sha256"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/vocab"
)

// MetaV1 is the package of TypeMeta and ObjectMeta.
const MetaV1 = "k8s.io/apimachinery/pkg/apis/meta/v1"

// Program is a listing with the roots parsed and their API types checked.
type Program struct {
	*Listing
	Vocabulary *vocab.Vocabulary
	// Collector hands the parsed markers to controller-tools.
	Collector *markers.Collector
	// Checker is for controller-tools, which insists on one; it finds nothing
	// left to do.
	Checker *loader.TypeChecker
	// Inputs holds the SHA-256 of every file that was read.
	Inputs map[string][sha256.Size]byte

	inputsMu sync.Mutex
	byObject map[types.Object]*Type
}

// Package is one Go package.
type Package struct {
	Loaded          *loader.Package
	Path, Name, Dir string
	// Root packages match the run's patterns; Named ones do without a wildcard.
	Root, Named bool
	// ClientOnly roots are outside the run, but part of the clientset on disk.
	ClientOnly bool
	// Owned packages are the user's: they are linted and may be written to.
	Owned bool

	// The rest is set once the package is parsed.
	Markers  Markers   // package-level
	Comments []*Marker // every comment line that starts with a plus
	Broken   []*Marker // those of Comments whose arguments do not parse
	Types    []*Type
	// Declared holds top-level names and Type.Method, including those in
	// generated files that the load leaves out.
	Declared map[string]bool

	byName         map[string]*Type
	byNode         map[ast.Node]Markers
	parsed, broken bool
}

// Type is a type declaration.
type Type struct {
	Package *Package
	Name    string
	Pos     token.Position
	Spec    *ast.TypeSpec
	File    *ast.File
	Markers Markers
	// Fields is empty unless the declaration is a struct literal.
	Fields []*Field
}

// Field is a field of a declared struct.
type Field struct {
	Owner    *Type
	Name     string // the type's name if embedded
	Embedded bool
	Pos      token.Position
	Node     *ast.Field
	Markers  Markers
	JSON     JSONTag
}

// JSONTag is a field's json tag.
type JSONTag struct {
	Present bool
	Name    string
	Options []string
}

// ParseJSONTag reads the json key of a struct tag.
func ParseJSONTag(tag string) JSONTag {
	value, present := reflect.StructTag(tag).Lookup("json")
	parts := strings.Split(value, ",")
	return JSONTag{Present: present, Name: parts[0], Options: parts[1:]}
}

// Has reports whether the tag has an option such as omitempty.
func (t JSONTag) Has(option string) bool { return slices.Contains(t.Options, option) }

// Omitted reports whether the field is left out of the schema.
func (t JSONTag) Omitted() bool { return !t.Present || t.Name == "-" && len(t.Options) == 0 }

// Inline reports whether the schema merges the field into its parent.
func (t JSONTag) Inline() bool { return t.Present && (t.Name == "" || t.Has("inline")) }

// Type returns the package's type of that name, or nil.
func (p *Package) Type(name string) *Type { return p.byName[name] }

// GroupVersion returns the package's API group and version, if it has +groupName.
func (p *Package) GroupVersion() (group, version string, ok bool) {
	group, ok = Value[string](p.Markers, vocab.GroupName)
	version, renamed := Value[string](p.Markers, vocab.VersionName)
	if !renamed {
		version = p.Name
	}
	return group, version, ok
}

// InRun reports whether the run generates for p, beyond its clients.
func (p *Package) InRun() bool { return p.Root && !p.ClientOnly }

// Checked reports whether the package has type information.
func (p *Package) Checked() bool { return p.Loaded.TypesInfo != nil }

// Go returns the declared type. The package must be checked.
func (t *Type) Go() types.Type {
	if object := t.Package.Loaded.TypesInfo.Defs[t.Spec.Name]; object != nil {
		return object.Type()
	}
	return types.Typ[types.Invalid]
}

// Is reports whether t is the named type of the given package.
func (t *Type) Is(path, name string) bool {
	return t != nil && t.Package.Path == path && t.Name == name
}

// Go returns the field's type. The package must be checked.
func (f *Field) Go() types.Type { return f.Owner.Package.TypeOf(f.Node.Type) }

// TypeOf returns the type of an expression in p, or the invalid type.
func (p *Package) TypeOf(expr ast.Expr) types.Type {
	if found := p.Loaded.TypesInfo.TypeOf(expr); found != nil {
		return found
	}
	return types.Typ[types.Invalid]
}

// Position returns the place of pos in its file, ignoring //line directives.
func (l *Listing) Position(pos token.Pos) token.Position { return l.fset.PositionFor(pos, false) }

// PackageOf returns the package that wraps one of controller-tools'.
func (l *Listing) PackageOf(loaded *loader.Package) *Package { return l.byLoaded[loaded] }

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
	for range 100 {
		next := prog.Resolve(t.Package, t.Spec.Type)
		if next == nil {
			break
		}
		t = next
	}
	return t
}

// Embeds returns the field by which t itself embeds a type of meta/v1, or nil.
func (t *Type) Embeds(name string) *Field {
	for _, field := range t.Fields {
		if field.Embedded && IsNamed(field.Go(), MetaV1, name) {
			return field
		}
	}
	return nil
}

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

// RootsInRun returns the packages that the run's patterns match.
func (l *Listing) RootsInRun() []*Package {
	return slices.DeleteFunc(slices.Clone(l.Roots), func(p *Package) bool { return !p.InRun() })
}
