package vet

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// maxIndirections bounds the pointers and calls that are followed one after another.
const maxIndirections = 4

// view is a variable through which an object is reached.
type view struct {
	variable *types.Var
	// field is what it points to, as names from the object down. It is empty for the object itself.
	field        []string
	indirections int
}

// pointerUses returns the uses of status through the variable or parameter that a mention hands
// a pointer to. It returns nil if there is none, or that cannot be followed.
func (f *function) pointerUses(m mention, from view) []use {
	isInStatus := len(m.names) > 0 && m.names[0] == "Status"
	if !isInStatus || from.indirections == maxIndirections {
		return nil
	}
	to := view{field: m.names, indirections: from.indirections + 1}
	pointer, outer := m.whole, m.outer
	if call, isCall := outer.(*ast.CallExpr); isCall {
		if !f.findsCondition(call, pointer) {
			return f.usesInCallee(call, m, to)
		}
		pointer, outer = call, m.stack[slices.Index(m.stack, outer)-1]
	}
	if to.variable = f.aliasOf(pointer, outer); to.variable == nil {
		return nil
	}
	uses := f.usesThrough(to, statusPart)
	for i := range uses {
		uses[i].pointerTaken = m.whole.Pos()
	}
	return uses
}

func isReference(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice:
		return true
	}
	return false
}

// findsCondition knows the one function that returns a pointer into the list that it is given.
func (f *function) findsCondition(call *ast.CallExpr, conditions ast.Expr) bool {
	callee, isFunc := typeutil.Callee(f.info, call).(*types.Func)
	const finder = "k8s.io/apimachinery/pkg/api/meta.FindStatusCondition"
	return isFunc && callee.FullName() == finder && call.Args[0] == conditions
}

// aliasOf returns the variable that a statement declares to hold a reference, if it never holds another.
func (f *function) aliasOf(reference ast.Expr, statement ast.Node) *types.Var {
	var name ast.Expr
	assignments := 1
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(statement.Rhs, reference); i >= 0 && len(statement.Lhs) == len(statement.Rhs) {
			name = statement.Lhs[i]
		}
	case *ast.ValueSpec:
		if i := slices.Index(statement.Values, reference); i >= 0 && len(statement.Names) == len(statement.Values) {
			name = statement.Names[i]
		}
	case *ast.RangeStmt:
		if statement.X == reference {
			name, assignments = statement.Value, 0
		}
	}
	ident, _ := name.(*ast.Ident)
	alias, isDeclared := f.info.Defs[ident].(*types.Var)
	if !isDeclared || !isReference(alias.Type()) || len(f.valuesOf(alias)) != assignments {
		return nil
	}
	return alias
}

// usesInCallee follows a pointer into a function of the checked packages. What that changes counts
// as changed at the call, provided that it does nothing else with the pointer.
func (f *function) usesInCallee(call *ast.CallExpr, m mention, to view) []use {
	called := typeutil.StaticCallee(f.info, call)
	source, isKnown := f.sources[called]
	if !isKnown || f.isMethodExpression(call) {
		return nil
	}
	fixedParams := called.Signature().Params().Len()
	if called.Signature().Variadic() {
		fixedParams--
	}
	switch i := slices.Index(call.Args, m.whole); {
	case call.Fun == m.whole:
		to.variable, to.field = called.Signature().Recv(), m.names[:len(m.names)-1]
	case i >= 0 && i < fixedParams:
		to.variable = called.Signature().Params().At(i)
	}
	callee := newFunction(f.facts, source.info, source.declaration)
	if to.variable == nil || !isReference(to.variable.Type()) || len(callee.valuesOf(to.variable)) > 0 {
		return nil
	}
	var changed []use
	for _, u := range callee.usesThrough(to, statusPart) {
		switch u.effect {
		case changes:
			changed = append(changed, use{pos: m.whole.Pos(), effect: changes, field: u.field})
		case escapes, resets:
			return nil
		}
	}
	return changed
}

// isMethodExpression finds a call such as (*T).Method(x), whose arguments start with the receiver.
func (f *function) isMethodExpression(call *ast.CallExpr) bool {
	selector, _ := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	selection := f.info.Selections[selector]
	return selection != nil && selection.Kind() == types.MethodExpr
}
