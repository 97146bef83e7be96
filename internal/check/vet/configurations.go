package vet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
)

const configurationSuffix = "ApplyConfiguration"

func isConfiguration(t types.Type) bool {
	_, name := needs.NameOf(t)
	return strings.HasSuffix(name, configurationSuffix)
}

// builderStep returns what a call of the form x.WithName(…) is made on, and its method.
func builderStep(node ast.Node) (receiver ast.Expr, method string, isStep bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return nil, "", false
	}
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector || !strings.HasPrefix(selector.Sel.Name, "With") {
		return nil, "", false
	}
	return selector.X, selector.Sel.Name, true
}

// builderChain follows a chain such as w.WithSpec(…).WithStatus(…) back to its start, w, which is also what the chain
// returns. setsStatus says that the chain sets a status that is not empty. Any other expression is its own start.
func (f *function) builderChain(expr ast.Expr) (start ast.Expr, setsStatus bool) {
	for start = ast.Unparen(expr); ; {
		receiver, method, isStep := builderStep(start)
		if !isStep || !isConfiguration(f.info.TypeOf(receiver)) {
			return start, setsStatus
		}
		arguments := start.(*ast.CallExpr).Args
		setsStatus = setsStatus || method == "WithStatus" && !slices.ContainsFunc(arguments, f.isZero)
		start = ast.Unparen(receiver)
	}
}

// classifyBuilt is for a variable at the start of a chain of With calls.
func (f *function) classifyBuilt(ident *ast.Ident, stack []ast.Node, of part) (u use, isChain bool) {
	// Each step of the chain is a selector in a call.
	var whole ast.Expr = ident
	for len(stack) > 2 {
		receiver, _, isStep := builderStep(stack[len(stack)-2])
		if !isStep || receiver != whole || !isConfiguration(f.info.TypeOf(whole)) {
			break
		}
		whole, stack = stack[len(stack)-2].(ast.Expr), stack[:len(stack)-2]
	}
	if whole == ident {
		return use{}, false
	}

	staysHere := false
	switch outer := stack[len(stack)-1].(type) {
	case *ast.ExprStmt:
		staysHere = true
	case *ast.AssignStmt:
		staysHere = len(outer.Lhs) == 1 && f.variable(outer.Lhs[0]) == f.variable(ident)
	case *ast.CallExpr:
		staysHere = f.writeAt[outer] != nil
	}
	switch _, setsStatus := f.builderChain(whole); {
	case !staysHere:
		return use{effect: escapes, anyTime: true}, true
	case setsStatus && of == statusPart:
		return use{effect: changes, field: partFields[statusPart]}, true
	}
	return use{}, true
}
