package ctools

import (
	"go/ast"
	"go/types"
	"maps"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// Some plain Go makes the parser fail or panic. The methods here show it an
// equivalent that it understands, and leave alone all that works there.

// show makes the parser see another type for an expression. The package's own
// type information is shared, so the twin gets a copy first.
func (p *SchemaParser) show(pkg *packages.Package, expr ast.Expr, as types.Type) {
	twin := p.twinOf(pkg)
	if twin.TypesInfo == pkg.TypesInfo {
		twin.TypesInfo = new(*pkg.TypesInfo)
		twin.TypesInfo.Types = maps.Clone(pkg.TypesInfo.Types)
	}
	twin.TypesInfo.Types[expr] = types.TypeAndValue{Type: as}
}

func (p *SchemaParser) shown(pkg *packages.Package, expr ast.Expr) types.Type {
	return p.twinOf(pkg).TypesInfo.TypeOf(expr)
}

// named is a defined type or an alias.
type named interface {
	types.Type
	Obj() *types.TypeName
}

// redefine returns a new type with the name of t.
func redefine(t named, underlying types.Type) *types.Named {
	name := types.NewTypeName(t.Obj().Pos(), t.Obj().Pkg(), t.Obj().Name(), nil)
	return types.NewNamed(name, underlying, nil)
}

// AdaptMapKey presents an integer key, or an alias of string, as the string that
// it is in JSON.
func (p *SchemaParser) AdaptMapKey(pkg *packages.Package, key ast.Expr) {
	if text := types.Typ[types.String]; p.shown(pkg, key) != text {
		p.show(pkg, key, text)
	}
}

// AdaptName prepares one use of a type that is declared in the package home.
// hasOwnEncoding says that its JSON does not follow from its declaration.
func (p *SchemaParser) AdaptName(pkg *packages.Package, use ast.Expr, home *packages.Package, hasOwnEncoding bool) {
	if ident, isUnqualified := use.(*ast.Ident); isUnqualified {
		p.adaptAlias(pkg, ident)
		if home != pkg {
			p.adaptDotImport(pkg, ident, home)
		}
	}
	p.adaptEncoded(pkg, use, hasOwnEncoding)
}

// adaptAlias presents an alias that the parser cannot follow as a defined type,
// which it reads from its own declaration.
func (p *SchemaParser) adaptAlias(pkg *packages.Package, use *ast.Ident) {
	if alias, isAlias := p.shown(pkg, use).(*types.Alias); isAlias && !followsAlias(pkg, alias) {
		p.show(pkg, use, redefine(alias, alias.Underlying()))
	}
}

func followsAlias(pkg *packages.Package, alias *types.Alias) bool {
	switch meant := alias.Rhs().(type) {
	case *types.Basic:
		return alias.Obj().Pkg() == pkg.Types
	case named:
		// The parser looks a scalar up by its name, in the package that uses it.
		_, isDeclaredHere := pkg.Types.Scope().Lookup(meant.Obj().Name()).(*types.TypeName)
		return !isScalar(alias) || isDeclaredHere
	}
	return false
}

func isScalar(t types.Type) bool {
	_, isBasic := t.Underlying().(*types.Basic)
	return isBasic
}

// adaptDotImport declares a dot-imported scalar in the importing package, which is
// where the parser looks for it.
func (p *SchemaParser) adaptDotImport(pkg *packages.Package, use *ast.Ident, home *packages.Package) {
	local := crd.TypeIdent{Package: p.twinOf(pkg), Name: use.Name}
	used := p.shown(pkg, use)
	if !isScalar(used) || p.parser.Types[local] != nil {
		return
	}
	qualified := &ast.SelectorExpr{X: ast.NewIdent(home.Name), Sel: use}
	p.show(pkg, qualified, used)
	p.parser.Types[local] = &markers.TypeInfo{Name: use.Name, RawSpec: &ast.TypeSpec{Name: use, Type: qualified}}
}

// adaptEncoded hides that a type such as net.IP is a slice or map in Go, from
// which the parser would conclude that it is one in JSON.
func (p *SchemaParser) adaptEncoded(pkg *packages.Package, use ast.Expr, hasOwnEncoding bool) {
	used, isNamed := p.shown(pkg, use).(named)
	if !isNamed {
		return
	}
	var misleads bool
	switch shape := used.Underlying().(type) {
	case *types.Slice:
		misleads = hasOwnEncoding || types.Identical(shape.Elem(), types.Typ[types.Byte])
	case *types.Map:
		misleads = hasOwnEncoding
	}
	if misleads {
		p.show(pkg, use, redefine(used, types.NewStruct(nil, nil)))
	}
}
