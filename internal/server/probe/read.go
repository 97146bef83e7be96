package probe

import (
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Reading is what a CEL expression does with the nodes at and below its own.
type Reading struct {
	// Mentioned holds all nodes that the expression names, Used the nodes whose value it takes as a whole, and
	// Iterated the lists and maps that it goes through.
	Mentioned, Used, Iterated map[*schema.Node]bool
	// IsTransition says that it reads oldSelf.
	IsTransition bool

	// unguarded holds the optional fields that it reads with no has() in plain sight.
	unguarded map[*schema.Node]bool
	literals  []any
	// asksForm says that it tests for the presence or the type of something.
	asksForm bool
}

// Read returns an empty reading for an expression that does not parse.
func Read(n *schema.Node, expression string) *Reading {
	r := &Reading{Mentioned: nodeSet{}, Used: nodeSet{}, Iterated: nodeSet{}, unguarded: nodeSet{}}
	if parsed := Parse(expression); parsed != nil {
		r.use(parsed, scope{variables: map[string]*schema.Node{"self": n, "oldSelf": n}})
	}
	return r
}

// Literals returns the constants in the expression.
func (r *Reading) Literals() []any { return r.literals }

type nodeSet = map[*schema.Node]bool

// parsed holds expressions by their text, since a type's rules come up at each of its uses.
var parsed sync.Map

// Parse returns the syntax of a CEL expression, or nil if it has an error. Macros such as all and has
// stay the calls that they are written as. Callers share the result, and must not change it.
func Parse(expression string) ast.Expr {
	cached, _ := parsed.LoadOrStore(expression, sync.OnceValue(func() ast.Expr {
		p, err := parser.NewParser(parser.EnableOptionalSyntax(true))
		if err != nil {
			return nil
		}
		tree, problems := p.Parse(common.NewTextSource(expression))
		if len(problems.GetErrors()) > 0 {
			return nil
		}
		return tree.Expr()
	}))
	return cached.(func() ast.Expr)()
}

// scope is what is known at one place in an expression.
type scope struct {
	variables map[string]*schema.Node
	// present holds paths such as self.a.b.
	present []string
}

// given returns the scope where a condition has a value.
func (s scope) given(condition ast.Expr, value bool) scope {
	s.present = slices.Concat(s.present, presentIf(condition, value))
	return s
}

func presentIf(condition ast.Expr, value bool) []string {
	call := condition.AsCall()
	switch function, args := call.FunctionName(), call.Args(); {
	case function == operators.Has && len(args) == 1 && value:
		return []string{pathOf(args[0])}
	case function == operators.LogicalNot:
		return presentIf(args[0], !value)
	case function == operators.LogicalAnd && value, function == operators.LogicalOr && !value:
		return append(presentIf(args[0], value), presentIf(args[1], value)...)
	}
	return nil
}

func pathOf(e ast.Expr) string {
	if e.Kind() == ast.SelectKind {
		return pathOf(e.AsSelect().Operand()) + "." + e.AsSelect().FieldName()
	}
	return e.AsIdent()
}

func (r *Reading) use(e ast.Expr, s scope) {
	if n := r.locate(e, s); n != nil {
		r.Used[n] = true
	}
}

// locate reads an expression, and returns the node that its value is of, or nil.
func (r *Reading) locate(e ast.Expr, s scope) *schema.Node {
	switch e.Kind() {
	case ast.LiteralKind:
		r.literals = append(r.literals, e.AsLiteral().Value())
	case ast.IdentKind:
		r.IsTransition = r.IsTransition || e.AsIdent() == "oldSelf"
		return r.mention(s.variables[e.AsIdent()])
	case ast.SelectKind:
		n := r.field(r.locate(e.AsSelect().Operand(), s), e.AsSelect().FieldName())
		if n != nil && mayBeUnset(n) && !slices.Contains(s.present, pathOf(e)) {
			r.unguarded[n] = true
		}
		return n
	case ast.CallKind:
		return r.call(e.AsCall(), s)
	case ast.ListKind:
		r.useAll(e.AsList().Elements(), s)
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			r.useAll([]ast.Expr{entry.AsMapEntry().Key(), entry.AsMapEntry().Value()}, s)
		}
	}
	return nil
}

func (r *Reading) useAll(all []ast.Expr, s scope) {
	for _, e := range all {
		r.use(e, s)
	}
}

func (r *Reading) mention(n *schema.Node) *schema.Node {
	if n != nil {
		r.Mentioned[n] = true
	}
	return n
}

func (r *Reading) field(parent *schema.Node, escaped string) *schema.Node {
	if parent == nil {
		return nil
	}
	name, _ := apiservercel.Unescape(escaped)
	if child, rest := parent.Descend([]string{name}); len(rest) == 0 {
		return r.mention(child)
	}
	return nil
}

func (r *Reading) element(container *schema.Node) *schema.Node {
	if container == nil {
		return nil
	}
	return r.mention(container.Child(schema.Element))
}

func (r *Reading) call(call ast.CallExpr, s scope) *schema.Node {
	switch function, args := call.FunctionName(), call.Args(); {
	case function == operators.Has && len(args) == 1:
		r.asksForm = true
		r.field(r.locate(args[0].AsSelect().Operand(), s), args[0].AsSelect().FieldName())
	case function == operators.LogicalAnd || function == operators.LogicalOr:
		// Either side that decides the result absorbs an error of the other.
		undecided := function == operators.LogicalAnd
		r.use(args[0], s.given(args[1], undecided))
		r.use(args[1], s.given(args[0], undecided))
	case function == operators.Conditional:
		r.use(args[0], s)
		r.use(args[1], s.given(args[0], true))
		r.use(args[2], s.given(args[0], false))
	case function == operators.OptSelect:
		r.asksForm = true
		name, _ := args[1].AsLiteral().Value().(string)
		return r.field(r.locate(args[0], s), name)
	case function == operators.Index || function == operators.OptIndex:
		r.use(args[1], s)
		return r.element(r.locate(args[0], s))
	case call.IsMemberFunction():
		return r.method(call, s)
	default:
		r.asksForm = r.asksForm || function == "type"
		r.useAll(args, s)
	}
	return nil
}

func (r *Reading) method(call ast.CallExpr, s scope) *schema.Node {
	target, args := r.locate(call.Target(), s), call.Args()
	switch call.FunctionName() {
	case "hasValue":
	case "value", "orValue", "or":
		r.useAll(args, s)
		return target
	case "optMap", "optFlatMap":
		r.useBound(args, s, target)
	case "all", "exists", "exists_one", "existsOne", "map", "sortBy", "transformList", "transformMap", "transformMapEntry":
		r.iterate(target, args, s)
	case "filter":
		r.iterate(target, args, s)
		return target
	default:
		if target != nil {
			r.Used[target] = true
		}
		r.useAll(args, s)
	}
	return nil
}

func (r *Reading) iterate(container *schema.Node, args []ast.Expr, s scope) {
	if container == nil {
		r.useBound(args, s, nil)
		return
	}
	r.Iterated[container] = true
	switch hasTwoVariables := len(args) > 2 && args[1].Kind() == ast.IdentKind; {
	case hasTwoVariables:
		r.useBound(args[1:], s, r.element(container))
	case container.Schema.Type == "array":
		r.useBound(args, s, r.element(container))
	default:
		r.useBound(args, s, nil) // a map gives its keys
	}
}

// useBound reads a macro's arguments, of which the first names a variable.
func (r *Reading) useBound(args []ast.Expr, s scope, value *schema.Node) {
	if len(args) == 0 {
		return
	}
	s.variables = maps.Clone(s.variables)
	s.variables[args[0].AsIdent()] = value
	r.useAll(args[1:], s)
}

// rootFields are in every object, or as good as: one without a spec is of no use.
var rootFields = []string{"apiVersion", "kind", "metadata", "spec"}

func mayBeUnset(n *schema.Node) bool {
	if !n.IsProperty() || n.IsRequired() || n.Schema.Default != nil {
		return false
	}
	least := n.Parent.Schema.MinProperties
	isImplied := least != nil && int(*least) >= len(n.Parent.Children)
	return !isImplied && (n.Parent.Parent != nil || !slices.Contains(rootFields, n.Name))
}

var immutability = regexp.MustCompile(`^\s*(self\s*==\s*oldSelf|oldSelf\s*==\s*self)\s*$`)

// IsImmutability reports whether a rule is self == oldSelf, either way round.
func IsImmutability(rule Rule) bool { return immutability.MatchString(rule.Rule) }

// IsOldOptional reports whether a rule has optionalOldSelf, and so also runs where there is no old value.
func IsOldOptional(rule Rule) bool { return rule.OptionalOldSelf != nil && *rule.OptionalOldSelf }
