package load

import (
	"go/ast"
	"go/types"
	"strconv"
	"strings"
)

// WhyInvalid explains a type name in t's declaration that has no type.
func (prog *Program) WhyInvalid(t *Type, expr ast.Expr) string {
	name := types.ExprString(expr)
	// The type checker records no uses in a cycle, so ask the declarations.
	if prog.lookup(t, expr) != nil {
		return "type " + name + " is not valid Go, for instance because it holds itself by value; fix what go build reports"
	}
	selector, qualified := expr.(*ast.SelectorExpr)
	if !qualified {
		return "type " + name + " is not declared; fix the name, or pass --tags if build tags hide its file"
	}
	if len(prog.imported(t, types.ExprString(selector.X), selector.Sel.Name)) > 0 {
		return "its package declares no type " + name + "; fix the name, or pass --tags if build tags hide its file"
	}
	for _, spec := range t.File.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		imported := t.Package.Loaded.Imports[path]
		if imported != nil && len(imported.GoFiles) == 0 && len(imported.Errors) > 0 {
			return "type " + name + " cannot be loaded: " + oneLine(imported.Errors[0].Msg)
		}
	}
	return "type " + name + " cannot be loaded; import its package and run go mod tidy"
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
