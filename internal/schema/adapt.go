package schema

import (
	"go/ast"
	"go/types"

	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/load"
)

// Some plain Go makes controller-tools fail or panic. The functions here show
// it an equivalent that it understands, and leave alone all that works there.

// adaptMapKey presents integer keys, and aliases of string, as the strings that
// they are in JSON.
func (b *builder) adaptMapKey(p *load.Package, key ast.Expr) {
	p.Loaded.TypesInfo.Types[key] = types.TypeAndValue{Type: types.Typ[types.String]}
}

// adaptEncoded hides that a type such as net.IP is a slice or map in Go, from
// which controller-tools would conclude that it is one in JSON. Later stages need
// the real type, so Build puts it back.
func (b *builder) adaptEncoded(p *load.Package, expr ast.Expr, target *load.Type) {
	actual := p.Loaded.TypesInfo.Types[expr]
	name, isNamed := actual.Type.(interface{ Obj() *types.TypeName })
	if !isNamed {
		return
	}
	slice, isSlice := actual.Type.Underlying().(*types.Slice)
	_, isMap := actual.Type.Underlying().(*types.Map)
	if isSlice && types.Identical(slice.Elem(), types.Typ[types.Byte]) || (isSlice || isMap) && hasOwnEncoding(target) {
		standIn := types.NewTypeName(expr.Pos(), name.Obj().Pkg(), name.Obj().Name(), nil)
		p.Loaded.TypesInfo.Types[expr] = types.TypeAndValue{Type: types.NewNamed(standIn, types.NewStruct(nil, nil), nil)}
		b.restore = append(b.restore, func() { p.Loaded.TypesInfo.Types[expr] = actual })
	}
}

func (b *builder) adaptName(p *load.Package, expr ast.Expr, target *load.Type) {
	ident, unqualified := expr.(*ast.Ident)
	if !unqualified {
		return
	}
	goType := p.TypeOf(ident)
	if alias, isAlias := goType.(*types.Alias); isAlias && !understandsAlias(p, alias) {
		// As a defined type, it is read from its own declaration.
		name := types.NewTypeName(ident.Pos(), alias.Obj().Pkg(), alias.Obj().Name(), nil)
		goType = types.NewNamed(name, alias.Underlying(), nil)
		p.Loaded.TypesInfo.Types[ident] = types.TypeAndValue{Type: goType}
	}
	local := crd.TypeIdent{Package: p.Loaded, Name: ident.Name}
	if _, isScalar := goType.Underlying().(*types.Basic); isScalar && target.Package != p && b.parser.Types[local] == nil {
		// A dot-imported scalar is looked up in the importing package.
		selector := &ast.SelectorExpr{X: ast.NewIdent(target.Package.Name), Sel: ident}
		p.Loaded.TypesInfo.Types[selector] = types.TypeAndValue{Type: goType}
		b.parser.Types[local] = &markers.TypeInfo{Name: ident.Name, RawSpec: &ast.TypeSpec{Name: ident, Type: selector}}
	}
}

func understandsAlias(p *load.Package, alias *types.Alias) bool {
	switch meant := alias.Rhs().(type) {
	case *types.Basic:
		return alias.Obj().Pkg() == p.Loaded.Types
	case interface{ Obj() *types.TypeName }:
		_, isScalar := alias.Underlying().(*types.Basic)
		return !isScalar || p.Type(meant.Obj().Name()) != nil
	}
	return false
}
