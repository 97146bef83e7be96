package load

import (
	"fmt"
	"go/ast"
	"go/types"

	"github.com/crdsmith/crdsmith/internal/diag"
)

// MaxNodes is above what a server stores: its 3 MiB limit on requests holds at
// most 143,000 of the smallest schema node.
const MaxNodes = 150_000

// instance is a type with the sizes of its type arguments.
type instance struct {
	t         *Type
	arguments string
}

// sizer counts the fields that are visited again at each use of a type: those
// held by value, by go/types, and those that are embedded or have no named struct
// of their own, by the generators. That takes minutes on 25 levels of two, so
// this works on syntax and runs first.
type sizer struct {
	prog     *Program
	known    map[instance]int
	visiting map[*Type]bool
	// tooLarge is the innermost type over the limit.
	tooLarge *Type
}

// refuseLargeTypes reports the first type that is too large to be checked.
func (prog *Program) refuseLargeTypes(needed map[*Package]bool, report *diag.List) (refused bool) {
	s := sizer{prog: prog, known: map[instance]int{}, visiting: map[*Type]bool{}}
	for _, p := range prog.All {
		if !needed[p] {
			continue
		}
		for _, t := range p.Types {
			if s.declaration(t, nil); s.tooLarge != nil {
				p.broken = true
				report.Addf(diag.SchemaTooLarge, s.tooLarge.Pos,
					"%s expands to more than %d fields, which no server stores, because a CRD repeats a type at each use; nest less, or make a deep field a pointer marked +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields",
					s.tooLarge.Name, MaxNodes)
				return true
			}
		}
	}
	return false
}

func (s *sizer) declaration(t *Type, arguments []int) int {
	// Recursion is reported later, where it is a fault.
	if t == nil || s.visiting[t] || s.tooLarge != nil {
		return 1
	}
	key := instance{t: t}
	if len(arguments) > 0 {
		key.arguments = fmt.Sprint(arguments)
	}
	if size, found := s.known[key]; found {
		return size
	}
	s.visiting[t] = true
	defer delete(s.visiting, t)
	size := s.expr(t, bindParameters(t, arguments), t.Spec.Type)
	// An instance is blamed on the type that spells it.
	if size > MaxNodes && len(arguments) == 0 && s.tooLarge == nil {
		s.tooLarge = t
	}
	s.known[key] = size
	return size
}

func bindParameters(t *Type, arguments []int) map[string]int {
	if t.Spec.TypeParams == nil {
		return nil
	}
	bound := map[string]int{}
	for _, field := range t.Spec.TypeParams.List {
		for _, name := range field.Names {
			if bound[name.Name] = 1; len(arguments) > 0 {
				bound[name.Name], arguments = arguments[0], arguments[1:]
			}
		}
	}
	return bound
}

func (s *sizer) expr(in *Type, parameters map[string]int, expr ast.Expr) int {
	sizeOf := func(expr ast.Expr) int { return s.expr(in, parameters, expr) }
	sizeOfElement := func(expr ast.Expr) int {
		if s.namesStruct(in, expr) {
			return 1
		}
		return sizeOf(expr)
	}
	switch expr := expr.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		if size, found := parameters[types.ExprString(expr)]; found {
			return size
		}
		return s.declaration(s.prog.lookup(in, expr), nil)
	case *ast.IndexExpr:
		return s.declaration(s.prog.lookup(in, expr.X), []int{sizeOf(expr.Index)})
	case *ast.IndexListExpr:
		var arguments []int
		for _, index := range expr.Indices {
			arguments = append(arguments, sizeOf(index))
		}
		return s.declaration(s.prog.lookup(in, expr.X), arguments)
	case *ast.ParenExpr:
		return sizeOf(expr.X)
	case *ast.StarExpr:
		return sizeOfElement(expr.X)
	case *ast.MapType:
		return sizeOfElement(expr.Value)
	case *ast.ArrayType:
		if expr.Len == nil {
			return sizeOfElement(expr.Elt)
		}
		return sizeOf(expr.Elt)
	case *ast.StructType:
		return sumFields(expr.Fields, sizeOf)
	case *ast.InterfaceType:
		return sumFields(expr.Methods, sizeOf)
	}
	return 1
}

// namesStruct reports whether expr leads to a defined struct type.
func (s *sizer) namesStruct(in *Type, expr ast.Expr) bool {
	seen := map[*Type]bool{}
	for t := s.prog.lookup(in, expr); t != nil && !seen[t]; t = s.prog.lookup(t, t.Spec.Type) {
		seen[t] = true
		if _, isStruct := t.Spec.Type.(*ast.StructType); isStruct {
			return !t.Spec.Assign.IsValid()
		}
	}
	return false
}

func sumFields(fields *ast.FieldList, sizeOf func(ast.Expr) int) int {
	sum := 1
	for _, field := range fields.List {
		held := field.Type
		if pointer, ok := held.(*ast.StarExpr); ok && len(field.Names) == 0 {
			held = pointer.X
		}
		sum = min(sum+max(len(field.Names), 1)*sizeOf(held), MaxNodes+1)
	}
	return sum
}
