package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// variable returns the variable that expr names or takes the address of.
func (f *function) variable(expr ast.Expr) *types.Var {
	if address, ok := ast.Unparen(expr).(*ast.UnaryExpr); ok && address.Op == token.AND {
		expr = address.X
	}
	ident, _ := ast.Unparen(expr).(*ast.Ident)
	if ident == nil {
		return nil
	}
	v, _ := f.info.ObjectOf(ident).(*types.Var)
	return v
}

// origin returns the value of a local variable that is assigned once, and any
// other expression as it is.
func (f *function) origin(expr ast.Expr) ast.Expr {
	v := f.variable(expr)
	if values := f.valuesOf(v); len(values) == 1 {
		isLocal := v.Pos() >= f.declaration.Pos()
		isSetBeforeUse := values[0].Pos() > v.Pos() && values[0].End() <= expr.Pos()
		if isLocal && isSetBeforeUse {
			return f.origin(values[0])
		}
	}
	return ast.Unparen(expr)
}

// valuesOf returns all that the function assigns to v.
func (f *function) valuesOf(v *types.Var) []ast.Expr {
	if f.values == nil {
		f.values = f.assignedValues()
	}
	return f.values[v]
}

func (f *function) assignedValues() map[*types.Var][]ast.Expr {
	values := map[*types.Var][]ast.Expr{}
	for node := range ast.Preorder(f.declaration) {
		var targets, sources []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets, sources = node.Lhs, node.Rhs
		case *ast.ValueSpec:
			for _, name := range node.Names {
				targets = append(targets, name)
			}
			sources = node.Values
		}
		for i, target := range targets {
			if v := f.variable(target); v != nil && len(sources) > 0 {
				values[v] = append(values[v], sources[min(i, len(sources)-1)])
			}
		}
	}
	return values
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.\[\]]*[a-zA-Z]`)

// formatArgument gives the place of each formatting function's format.
var formatArgument = map[string]int{"fmt.Sprintf": 0, "fmt.Appendf": 1}

// literal returns the text of a patch that is written out, with 0 for what is
// formatted into it, or "".
func (f *function) literal(expr ast.Expr) string {
	expr = f.origin(expr)
	call, isCall := expr.(*ast.CallExpr)
	switch {
	case !isCall || len(call.Args) == 0:
		return f.constantOr(expr, "")
	case f.info.Types[call.Fun].IsType():
		return f.literal(call.Args[0])
	}
	if callee, _ := typeutil.Callee(f.info, call).(*types.Func); callee != nil {
		if at, isFormat := formatArgument[callee.FullName()]; isFormat && at < len(call.Args) {
			return formatVerb.ReplaceAllString(f.literal(call.Args[at]), "0")
		}
	}
	return ""
}

// setsStatus reports whether expr is a literal or a chain of With calls with a status that is not empty.
func (f *function) setsStatus(expr ast.Expr) bool {
	expr, isSetByChain := f.builderChain(expr)
	if isSetByChain {
		return true
	}
	if address, ok := ast.Unparen(expr).(*ast.UnaryExpr); ok {
		expr = address.X
	}
	literal, _ := ast.Unparen(expr).(*ast.CompositeLit)
	return literal != nil && slices.ContainsFunc(literal.Elts, func(element ast.Expr) bool {
		pair, ok := element.(*ast.KeyValueExpr)
		return ok && types.ExprString(pair.Key) == "Status" && !f.isZero(pair.Value)
	})
}

// isZero reports whether an expression is nil, an empty literal, or a constant such as 0, "" or false.
func (f *function) isZero(expr ast.Expr) bool {
	if address, ok := expr.(*ast.UnaryExpr); ok && address.Op == token.AND {
		expr = address.X
	}
	literal, isLiteral := expr.(*ast.CompositeLit)
	known := f.info.Types[expr]
	isZeroConstant := known.Value != nil && slices.Contains([]string{"0", `""`, "false"}, known.Value.ExactString())
	return isLiteral && len(literal.Elts) == 0 || known.IsNil() || isZeroConstant
}
