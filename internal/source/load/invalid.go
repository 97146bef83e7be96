package load

import (
	"go/ast"
	"go/types"
	"strconv"
	"strings"
)

// WhyInvalid explains why a part of t's declaration, such as the type of a field, is no valid type.
func (prog *Program) WhyInvalid(t *Type, part ast.Expr) string {
	expr := t.Package.firstInvalidName(part)
	name := types.ExprString(expr)
	// The type checker records no uses in a cycle, so ask the declarations.
	if prog.lookup(t, expr) != nil {
		return "type " + name + " is not valid Go, for instance because it holds itself by value; fix what go build reports"
	}
	selector, qualified := expr.(*ast.SelectorExpr)
	if !qualified {
		return "type " + name + " is not declared; fix the name, or set tags in crdsmith.yaml if build tags hide its file"
	}
	if len(prog.imported(t, types.ExprString(selector.X), selector.Sel.Name)) > 0 {
		return "its package declares no type " + name + "; fix the name, or set tags in crdsmith.yaml if build tags hide its file"
	}
	for _, spec := range t.File.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		imported := t.Package.Loaded.Imports[path]
		if imported != nil && hasFailedToLoad(imported) {
			return "type " + name + " cannot be loaded: " + oneLine(imported.Errors[0].Msg)
		}
	}
	return "type " + name + " cannot be loaded; import its package and run go mod tidy"
}

func (p *Package) firstInvalidName(expr ast.Expr) ast.Expr {
	for node := range ast.Preorder(expr) {
		switch name := node.(type) {
		case *ast.SelectorExpr, *ast.Ident:
			ident, _ := name.(*ast.Ident)
			_, isPackage := p.Loaded.TypesInfo.Uses[ident].(*types.PkgName)
			if !isPackage && p.TypeOf(name.(ast.Expr)).Underlying() == types.Typ[types.Invalid] {
				return name.(ast.Expr)
			}
		}
	}
	return Innermost(expr)
}

// Innermost returns the type behind the pointers, lists and maps that an expression writes out.
func Innermost(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return Innermost(expr.X)
	case *ast.ArrayType:
		return Innermost(expr.Elt)
	case *ast.MapType:
		return Innermost(expr.Value)
	}
	return expr
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
