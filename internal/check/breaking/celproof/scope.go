package celproof

import (
	"fmt"
	"maps"
	"strings"

	"github.com/google/cel-go/common/ast"
)

// scope holds the variables of an expression.
type scope struct {
	variables map[string]value
	// isNew says that the expression is part of the rule to prove.
	isNew bool
}

func (s scope) with(name string, v value) scope {
	variables := map[string]value{}
	maps.Copy(variables, s.variables)
	variables[name] = v
	return scope{variables, s.isNew}
}

// nameOf names an expression without running it. The spelling and the names of variables
// do not count. depth is the number of variables that the expression around it has bound.
func (s scope) nameOf(expr ast.Expr, depth int) string {
	names := func(in scope, depth int, parts ...ast.Expr) string {
		var all []string
		for _, part := range parts {
			all = append(all, in.nameOf(part, depth))
		}
		return strings.Join(all, ", ")
	}
	switch expr.Kind() {
	case ast.LiteralKind:
		return literal(expr.AsLiteral()).name
	case ast.IdentKind:
		if v, isBound := s.variables[expr.AsIdent()]; isBound {
			return v.String()
		}
		return "<name " + expr.AsIdent() + ">"
	case ast.SelectKind:
		return fmt.Sprintf("<select>(%s, %s)", s.nameOf(expr.AsSelect().Operand(), depth), expr.AsSelect().FieldName())
	case ast.ListKind:
		items := expr.AsList()
		return fmt.Sprintf("<list %v>(%s)", items.OptionalIndices(), names(s, depth, items.Elements()...))
	case ast.MapKind:
		var entries []string
		for _, each := range expr.AsMap().Entries() {
			entry := each.AsMapEntry()
			entries = append(entries, fmt.Sprint(entry.IsOptional(), " ", names(s, depth, entry.Key(), entry.Value())))
		}
		return "<map>(" + strings.Join(entries, ", ") + ")"
	case ast.CallKind:
		call, receiver := expr.AsCall(), ""
		if call.IsMemberFunction() {
			receiver = s.nameOf(call.Target(), depth)
		}
		for _, variable := range call.Args()[:variablesOf(call)] {
			s = s.with(variable.AsIdent(), unknown(fmt.Sprintf("<variable %d>", depth)))
			depth++
		}
		return fmt.Sprintf("<call %s>(%s)(%s)", call.FunctionName(), receiver, names(s, depth, call.Args()...))
	}
	// Nothing else is taken for the same as another expression.
	return fmt.Sprintf("<expression %p in %v>", expr, s.variables)
}

// opaqueExpr returns the result of an expression that is not run.
func (w *world) opaqueExpr(expr ast.Expr, in scope) value {
	w.noteUnseenReads(in)
	return w.opaque(in.nameOf(expr, 0))
}

// noteUnseenReads allows for a part of the new rule that is not run, and so may read any field.
func (w *world) noteUnseenReads(in scope) {
	if !in.isNew {
		return
	}
	for _, v := range in.variables {
		if wrapped, isOptional := v.(optional); isOptional {
			v = wrapped.held
		}
		if part, isSymbol := v.(*symbol); isSymbol && part.at != nil {
			w.readsChangedField = w.readsChangedField || hasChangedField(part.at.old, part.at.current)
		}
	}
}
