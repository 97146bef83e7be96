package celproof

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
)

// apply calls a function on operands of which none has failed.
func (w *world) apply(call ast.CallExpr, operands []value, in scope) value {
	if result := w.fold(call, operands); result != nil {
		return result
	}
	var result value
	switch function := call.FunctionName(); len(operands) {
	case 1:
		result = w.applyUnary(function, operands[0])
	case 2:
		result = w.applyBinary(function, operands[0], operands[1], in)
	}
	if result == nil {
		return w.opaque(callName(call.FunctionName(), operands...))
	}
	return result
}

// applyUnary returns nil for a call that it does not understand.
func (w *world) applyUnary(function string, operand value) value {
	wrapped, isOptional := operand.(optional)
	switch {
	case function == operators.LogicalNot:
		return w.not(operand)
	case function == overloads.Size:
		return w.size(operand)
	case function == "hasValue" && isOptional:
		return boolOf(wrapped.held != nil)
	case function == "value" && isOptional && wrapped.held == nil:
		return failure{}
	case function == "value" && isOptional:
		return wrapped.held
	}
	return nil
}

// applyBinary returns nil for a call that it does not understand.
func (w *world) applyBinary(function string, left, right value, in scope) value {
	text, isText := constantAs[types.String](right)
	switch function {
	case operators.Equals:
		return w.equal(left, right)
	case operators.NotEquals:
		return w.not(w.equal(left, right))
	case operators.Less, operators.LessEquals:
		return w.less(left, right, function == operators.LessEquals)
	case operators.Greater, operators.GreaterEquals:
		return w.less(right, left, function == operators.GreaterEquals)
	case operators.In:
		return w.contains(right, left)
	case operators.Index:
		return w.index(left, right)
	case operators.OptSelect:
		return w.selectIfSet(left, string(text), in)
	case operators.Add, operators.Subtract, operators.Multiply:
		if sortOf(left) == integerSort && sortOf(right) == integerSort {
			return w.opaqueInteger(callName(function, left, right), anyInteger)
		}
	case overloads.Contains, overloads.StartsWith, overloads.EndsWith, overloads.Matches:
		s, isSymbol := left.(*symbol)
		pattern, isValid := patternOf(function, string(text))
		if isValid && isText && isSymbol && s.sort == stringSort {
			return boolOf(w.matches(s, pattern))
		}
	}
	return nil
}

func (w *world) opaqueInteger(name string, known span) value {
	if isFailure(w.opaque(name)) {
		return failure{}
	}
	return &symbol{name: name, sort: integerSort, span: known}
}

func (w *world) size(operand value) value {
	switch operand := operand.(type) {
	case list:
		return integerOf(int64(len(operand)))
	case *symbol:
		if slices.Contains([]sort{stringSort, listSort, mapSort}, operand.sort) {
			return sizeOf(operand)
		}
	}
	return w.opaqueInteger(callName(overloads.Size, operand), anySize)
}

func sizeOf(s *symbol) *symbol {
	return &symbol{name: callName(overloads.Size, s), sort: integerSort, span: s.span}
}
