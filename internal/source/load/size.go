package load

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// MaxNodes is above what a server stores: its 3 MiB limit on requests holds at
// most 143,000 of the smallest schema node.
const MaxNodes = 150_000

// counter counts the fields that types hold by value, up to just over MaxNodes.
//
// The type checker takes minutes on 25 levels of two such fields. Counting takes no time,
// because each type's count is kept, and it needs no type information.
type counter struct {
	prog     *Program
	known    map[instance]int
	visiting map[*Type]bool
	// innermost is the first type that was found to be over the limit.
	innermost *Type
}

// instance is a type with the counts of its type arguments.
type instance struct {
	t         *Type
	arguments string
}

func (prog *Program) newCounter() *counter {
	return &counter{prog: prog, known: map[instance]int{}, visiting: map[*Type]bool{}}
}

func (c *counter) isTooLarge(t *Type) bool { return c.declaration(t, nil) > MaxNodes }

// refuseLargeTypes reports the types that are too large to be checked. go/types
// visits what is held by value again at each use, and the generators do the same
// with what is embedded or has no named struct of its own.
func (prog *Program) refuseLargeTypes(needed map[*Package]bool, report *diag.List) {
	counter := prog.newCounter()
	for _, p := range prog.All {
		if !needed[p] || !slices.ContainsFunc(p.Types, counter.isTooLarge) {
			continue
		}
		p.broken = true
		report.Addf(diag.SchemaTooLarge, counter.innermost.Pos,
			"%s expands to more than %d fields, which no server stores, because a CRD repeats a type at each use; "+
				"nest less, or make a deep field a pointer marked +kubebuilder:validation:Schemaless "+
				"and +kubebuilder:pruning:PreserveUnknownFields",
			counter.innermost.Name, MaxNodes)
		if counter.innermost.Package == p {
			counter = prog.newCounter() // so that the next package gets its own culprit
		}
	}
}

func (c *counter) declaration(t *Type, arguments []int) int {
	// Recursion is reported later, where it is a fault.
	if t == nil || c.visiting[t] {
		return 1
	}
	key := instance{t: t}
	if len(arguments) > 0 {
		key.arguments = fmt.Sprint(arguments)
	}
	if count, found := c.known[key]; found {
		return count
	}

	c.visiting[t] = true
	count := site{c, t, bindParameters(t, arguments)}.count(t.Spec.Type)
	delete(c.visiting, t)

	// An instance is blamed on the type that spells it.
	if count > MaxNodes && len(arguments) == 0 && c.innermost == nil {
		c.innermost = t
	}
	c.known[key] = count
	return count
}

func bindParameters(t *Type, arguments []int) map[string]int {
	if t.Spec.TypeParams == nil {
		return nil
	}
	bound := map[string]int{}
	for _, field := range t.Spec.TypeParams.List {
		for _, name := range field.Names {
			bound[name.Name] = 1
			if len(arguments) > 0 {
				bound[name.Name], arguments = arguments[0], arguments[1:]
			}
		}
	}
	return bound
}

// site is the inside of one declaration.
type site struct {
	*counter
	in *Type
	// parameters holds the counts of the type arguments.
	parameters map[string]int
}

func (s site) count(expr ast.Expr) int {
	switch expr := expr.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		if count, isParameter := s.parameters[types.ExprString(expr)]; isParameter {
			return count
		}
		return s.declaration(s.prog.lookup(s.in, expr), nil)
	case *ast.IndexExpr:
		return s.countInstance(expr.X, expr.Index)
	case *ast.IndexListExpr:
		return s.countInstance(expr.X, expr.Indices...)
	case *ast.ParenExpr:
		return s.count(expr.X)
	case *ast.StarExpr:
		return s.countReferred(expr.X)
	case *ast.MapType:
		return 1 + s.countReferred(expr.Value)
	case *ast.ArrayType:
		if expr.Len == nil {
			return 1 + s.countReferred(expr.Elt)
		}
		return 1 + s.count(expr.Elt)
	case *ast.StructType:
		return s.countFields(expr.Fields)
	case *ast.InterfaceType:
		return s.countFields(expr.Methods)
	}
	return 1
}

func (s site) countInstance(generic ast.Expr, arguments ...ast.Expr) int {
	counts := make([]int, len(arguments))
	for i, argument := range arguments {
		counts[i] = s.count(argument)
	}
	return s.declaration(s.prog.lookup(s.in, generic), counts)
}

func (s site) countReferred(expr ast.Expr) int {
	if s.namesStruct(expr) {
		return 1
	}
	return s.count(expr)
}

// namesStruct reports whether expr leads to a defined struct type.
func (s site) namesStruct(expr ast.Expr) bool {
	seen := map[*Type]bool{}
	for t := s.prog.lookup(s.in, expr); t != nil && !seen[t]; t = s.prog.lookup(t, t.Spec.Type) {
		seen[t] = true
		if _, isStruct := t.Spec.Type.(*ast.StructType); isStruct {
			return !t.IsAlias()
		}
	}
	return false
}

func (s site) countFields(fields *ast.FieldList) int {
	sum := 1
	for _, field := range fields.List {
		held := field.Type
		if pointer, isPointer := held.(*ast.StarExpr); isPointer && len(field.Names) == 0 {
			held = pointer.X
		}
		sum = min(sum+max(len(field.Names), 1)*s.count(held), MaxNodes+1)
	}
	return sum
}
