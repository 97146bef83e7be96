package celproof

import (
	"slices"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/crdsmith/crdsmith/internal/check/breaking/patternproof"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var serverEnv = sync.OnceValue(func() *cel.Env {
	return environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).StoredExpressionsEnv()
})

// library keeps the answers that are the same in every world.
type library struct {
	folded   map[string]ref.Val
	searched map[string]patternproof.Verdict
}

func newLibrary() *library {
	return &library{folded: map[string]ref.Val{}, searched: map[string]patternproof.Verdict{}}
}

type rule struct {
	expr                            ast.Expr
	readsOldSelf, oldSelfIsOptional bool
}

// parse returns nil for a rule that is not CEL.
func (l *library) parse(written apiextensionsv1.ValidationRule) *rule {
	expr := probe.Parse(written.Rule)
	if expr == nil {
		return nil
	}
	r := &rule{expr: expr, oldSelfIsOptional: probe.IsOldOptional(written)}
	ast.PreOrderVisit(expr, ast.NewExprVisitor(func(part ast.Expr) {
		r.readsOldSelf = r.readsOldSelf || part.AsIdent() == "oldSelf"
	}))
	return r
}

// variablesOf returns how many leading arguments of a call are variables that it binds.
func variablesOf(call ast.CallExpr) int {
	isThisMacro := func(macro cel.Macro) bool {
		return macro.Function() == call.FunctionName() && macro.ArgCount() == len(call.Args())
	}
	switch {
	case !call.IsMemberFunction() || !slices.ContainsFunc(serverMacros(), isThisMacro):
		return 0
	case len(call.Args()) > 2 && call.FunctionName() != "map":
		return 2
	}
	return 1
}

var serverMacros = sync.OnceValue(func() []cel.Macro { return serverEnv().Macros() })

// fold returns the result of a call on constants, or nil if it has none. The first operand
// of a member function is its receiver.
func (l *library) fold(call ast.CallExpr, operands []value) value {
	factory := ast.NewExprFactory()
	var literals []ast.Expr
	for i, operand := range operands {
		c, isConstant := operand.(constant)
		if !isConstant {
			return nil
		}
		literals = append(literals, factory.NewLiteral(int64(i+2), c.val))
	}
	name := callName(call.FunctionName(), operands...)
	result, isFolded := l.folded[name]
	if !isFolded {
		expr := factory.NewCall(1, call.FunctionName(), literals...)
		if call.IsMemberFunction() {
			expr = factory.NewMemberCall(1, call.FunctionName(), literals[0], literals[1:]...)
		}
		result = run(expr)
		l.folded[name] = result
	}
	switch result.(type) {
	case nil:
		return nil
	case types.Bool, types.Int, types.String:
		return literal(result)
	}
	// Not every other type can be compared with ==, as values are.
	return unknown(name)
}

func run(expr ast.Expr) ref.Val {
	program, err := serverEnv().PlanProgram(ast.NewAST(expr, nil))
	if err != nil {
		return nil
	}
	result, _, err := program.Eval(cel.NoVars())
	if err != nil {
		return nil
	}
	return result
}
