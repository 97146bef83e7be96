package celproof

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

func (w *world) eval(expr ast.Expr, in scope) value {
	if w.stepsLeft--; w.isImpossible || w.stepsLeft <= 0 {
		return failure{}
	}
	switch expr.Kind() {
	case ast.LiteralKind:
		if _, isBytes := expr.AsLiteral().(types.Bytes); isBytes {
			return unknown(in.nameOf(expr, 0)) // Go cannot compare them with ==
		}
		return literal(expr.AsLiteral())
	case ast.IdentKind:
		if v, isBound := in.variables[expr.AsIdent()]; isBound {
			return v
		}
		return unknown(in.nameOf(expr, 0)) // a type, or the namespace of a function
	case ast.SelectKind:
		return w.selectField(w.eval(expr.AsSelect().Operand(), in), expr.AsSelect().FieldName(), in)
	case ast.ListKind:
		if len(expr.AsList().OptionalIndices()) > 0 {
			break
		}
		items := w.evalEach(expr.AsList().Elements(), in)
		if slices.ContainsFunc(items, isFailure) {
			return failure{}
		}
		return list(items)
	case ast.CallKind:
		return w.evalCall(expr, in)
	}
	return w.opaqueExpr(expr, in)
}

func (w *world) evalEach(exprs []ast.Expr, in scope) []value {
	values := make([]value, len(exprs))
	for i, expr := range exprs {
		values[i] = w.eval(expr, in)
	}
	return values
}

// evalCall runs the calls that may succeed although an operand fails or is never run.
func (w *world) evalCall(expr ast.Expr, in scope) value {
	call := expr.AsCall()
	function, operands := call.FunctionName(), call.Args()
	if call.IsMemberFunction() {
		operands = slices.Concat([]ast.Expr{call.Target()}, operands)
	}
	operand := func(i int) value { return w.eval(operands[i], in) }
	switch {
	case function == operators.LogicalAnd:
		return w.combine(no, len(operands), operand)
	case function == operators.LogicalOr:
		return w.combine(yes, len(operands), operand)
	case function == operators.Conditional:
		switch w.truth(operand(0)) {
		case yes:
			return operand(1)
		case no:
			return operand(2)
		}
		return failure{}
	case isPresenceTest(expr):
		selection := operands[0].AsSelect()
		return w.has(w.eval(selection.Operand(), in), selection.FieldName(), in)
	case variablesOf(call) > 0:
		return w.evalMacro(expr, in)
	case (function == "or" || function == "orValue") && len(operands) == 2:
		first, isOptional := operand(0).(optional)
		switch {
		case !isOptional:
			return w.opaqueExpr(expr, in)
		case first.held == nil:
			return operand(1)
		case function == "or":
			return first
		}
		return first.held
	case function == operators.Add:
		if count := w.countSetFields(expr, in); count != nil {
			return count
		}
	}
	values := w.evalEach(operands, in)
	if slices.ContainsFunc(values, isFailure) {
		return failure{}
	}
	return w.apply(call, values, in)
}

// combine evaluates && if settling is no, and || if it is yes. An operand that gives the settling value outweighs the
// failure of any other operand.
func (w *world) combine(settling value, count int, operand func(int) value) value {
	result := w.not(settling)
	for i := range count {
		truth := w.truth(operand(i))
		if truth == settling {
			return settling
		}
		if isFailure(truth) {
			result = truth
		}
	}
	return result
}

func isPresenceTest(expr ast.Expr) bool {
	call := expr.AsCall()
	isHas := call.FunctionName() == operators.Has && !call.IsMemberFunction()
	return isHas && len(call.Args()) == 1 && call.Args()[0].Kind() == ast.SelectKind
}

func (w *world) has(operand value, name string, in scope) value {
	if wrapped, isOptional := operand.(optional); isOptional {
		if wrapped.held == nil {
			return no
		}
		operand = wrapped.held
	}
	if isFailure(operand) {
		return operand
	}
	if at, isDecisive := w.lookUp(operand, name, in); isDecisive {
		return boolOf(at != nil)
	}
	return w.opaque(callName("<has "+name+">", operand))
}

func (w *world) selectField(operand value, name string, in scope) value {
	switch operand.(type) {
	case failure:
		return operand
	case optional:
		return w.selectIfSet(operand, name, in)
	}
	switch at, isDecisive := w.lookUp(operand, name, in); {
	case !isDecisive:
		return w.opaque(callName("<select "+name+">", operand))
	case at != nil:
		return w.read(at)
	}
	return failure{}
}

func (w *world) selectIfSet(operand value, name string, in scope) value {
	if wrapped, isOptional := operand.(optional); isOptional {
		if wrapped.held == nil {
			return wrapped
		}
		operand = wrapped.held
	}
	switch at, isDecisive := w.lookUp(operand, name, in); {
	case !isDecisive:
		return w.opaque(callName("<select if set "+name+">", operand))
	case at != nil:
		return optional{w.read(at)}
	}
	return optional{}
}
