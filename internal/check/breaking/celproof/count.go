package celproof

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

// maxTriedFields is the size of the largest OneOf whose members are set and unset in every combination.
const maxTriedFields = 8

// countSetFields gives one symbol for a long sum of the form (has(self.a)?1:0)+(has(self.b)?1:0),
// which would need a world for each subset. It returns nil for any other expression.
func (w *world) countSetFields(sum ast.Expr, in scope) value {
	var mayBeSet []string
	for _, term := range termsOf(sum) {
		field, isCounted := countedField(term)
		if !isCounted {
			return nil
		}
		parent, _ := w.eval(field.Operand(), in).(*symbol)
		if parent == nil || parent.sort != objectSort {
			return nil
		}
		// A world of its own shows whether the answer is open, without settling it here.
		trial := newWorld(w.library, nil)
		at, isDecisive := trial.lookUp(parent, field.FieldName(), in)
		isOpen := len(trial.choices) > 0
		switch {
		case !isDecisive || trial.readsChangedField || !isOpen && at != nil:
			return nil
		case isOpen:
			mayBeSet = append(mayBeSet, parent.name+"."+field.FieldName())
		}
	}
	if len(mayBeSet) <= maxTriedFields {
		return nil
	}
	var fields list
	for _, name := range slices.Sorted(slices.Values(mayBeSet)) {
		fields = append(fields, unknown(name))
	}
	return &symbol{name: callName("<count>", fields...), sort: integerSort, span: span{0, int64(len(fields))}}
}

func termsOf(sum ast.Expr) []ast.Expr {
	if call := sum.AsCall(); call.FunctionName() == operators.Add {
		return append(termsOf(call.Args()[0]), termsOf(call.Args()[1])...)
	}
	return []ast.Expr{sum}
}

func countedField(term ast.Expr) (ast.SelectExpr, bool) {
	if term.AsCall().FunctionName() != operators.Conditional {
		return nil, false
	}
	parts := term.AsCall().Args()
	if !isPresenceTest(parts[0]) || parts[1].AsLiteral() != types.Int(1) || parts[2].AsLiteral() != types.Int(0) {
		return nil, false
	}
	return parts[0].AsCall().Args()[0].AsSelect(), true
}
