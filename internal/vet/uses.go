package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// effect is what one mention of a variable does to a part of its object.
type effect int

const (
	none effect = iota
	changes
	// resets fills the variable with another object.
	resets
	// escapes lets code elsewhere see the part, and perhaps store it.
	escapes
)

type use struct {
	pos    token.Pos
	effect effect
	// anyTime uses are deferred or make an alias, so their place says nothing.
	anyTime bool
}

func (f *function) usesOf(v *types.Var, of part) []use {
	var uses []use
	ast.PreorderStack(f.declaration, nil, func(node ast.Node, stack []ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && f.info.ObjectOf(ident) == v {
			u := f.classify(ident, stack, of)
			u.pos = ident.Pos()
			isInClosure := f.bodyAround(u.pos) != f.bodyAround(v.Pos())
			u.anyTime = u.anyTime || isInClosure || slices.ContainsFunc(stack, isDefer)
			uses = append(uses, u)
		}
		return true
	})
	return uses
}

func isDefer(node ast.Node) bool {
	_, ok := node.(*ast.DeferStmt)
	return ok
}

// chain climbs from a variable through its selectors, and returns their names,
// the whole expression and the node around it.
func chain(ident *ast.Ident, stack []ast.Node) (names []string, whole ast.Expr, outer ast.Node, isAddress bool) {
	whole = ident
	for _, outer = range slices.Backward(stack) {
		switch node := outer.(type) {
		case *ast.SelectorExpr:
			if node.Sel.Name != "ObjectMeta" {
				names = append(names, node.Sel.Name)
			}
		case *ast.IndexExpr:
			if node.X != whole {
				return names, whole, outer, isAddress
			}
		case *ast.UnaryExpr:
			isAddress = node.Op == token.AND
		case *ast.StarExpr, *ast.ParenExpr:
		default:
			return names, whole, outer, isAddress
		}
		whole = outer.(ast.Expr)
	}
	return names, whole, outer, isAddress
}

var partFields = map[part][]string{
	statusPart: {"Status"},
	specPart:   {"Spec", "Labels", "Annotations", "Finalizers", "OwnerReferences"},
}

func (f *function) classify(ident *ast.Ident, stack []ast.Node, of part) use {
	names, whole, outer, isAddress := chain(ident, stack)
	if len(names) == 0 {
		return f.classifyWhole(whole, outer, of)
	}
	call, _ := outer.(*ast.CallExpr)
	isMethodCall := call != nil && call.Fun == whole
	switch {
	case isMethodCall && len(names) == 1:
		return use{effect: methodEffect(names[0], of)}
	case !slices.Contains(partFields[of], names[0]):
		return use{}
	}
	isWholePart := len(names) == 1
	switch node := outer.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(node.Lhs, whole); i >= 0 {
			if isWholePart && of == statusPart && i < len(node.Rhs) && isEmptyValue(node.Rhs[i]) {
				return use{effect: resets}
			}
			return use{effect: changes}
		}
	case *ast.IncDecStmt:
		return use{effect: changes}
	case *ast.CallExpr:
		if callee := typeutil.Callee(f.info, node); callee != nil {
			editsConditions := isAddress && strings.HasSuffix(callee.Name(), "StatusCondition")
			deletesKey := callee.Name() == "delete" && callee.Pkg() == nil
			if editsConditions || deletesKey {
				return use{effect: changes}
			}
			if isHarmless(callee) {
				return use{}
			}
		}
	}
	// A status that is saved may be written later. A spec that is read was
	// perhaps only defaulted in memory.
	readsSpec := of == specPart && !f.isAssignedIn(stack, ident)
	if readsSpec || isWholePart || isMethodCall || isAddress {
		return use{effect: escapes}
	}
	return use{}
}

// isAssignedIn reports whether a read is part of an assignment to the same part,
// as in w.Spec.Size = w.Spec.Size + 1.
func (f *function) isAssignedIn(stack []ast.Node, ident *ast.Ident) bool {
	return slices.ContainsFunc(stack, func(node ast.Node) bool {
		assignment, ok := node.(*ast.AssignStmt)
		return ok && strings.HasPrefix(types.ExprString(assignment.Lhs[0]), ident.Name+".Spec")
	})
}

func methodEffect(method string, of part) effect {
	field, isSetter := strings.CutPrefix(method, "Set")
	switch {
	case isSetter && of == specPart && slices.Contains(partFields[of], field):
		return changes
	case strings.HasPrefix(method, "Get") || isSetter:
		return none
	}
	return escapes
}

func (f *function) classifyWhole(whole ast.Expr, outer ast.Node, of part) use {
	assigned := func(i int, values []ast.Expr) use {
		if of == statusPart && i < len(values) && setsStatus(values[i]) {
			return use{effect: changes}
		}
		return use{effect: resets}
	}
	switch node := outer.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(node.Lhs, whole); i >= 0 {
			return assigned(i, node.Rhs)
		}
	case *ast.ValueSpec:
		if i := slices.IndexFunc(node.Names, func(name *ast.Ident) bool { return name == whole }); i >= 0 {
			return assigned(i, node.Values)
		}
	case *ast.Field, *ast.RangeStmt, *ast.BinaryExpr:
		return use{}
	case *ast.ReturnStmt:
		return use{effect: escapes}
	case *ast.CallExpr:
		return use{effect: f.argumentEffect(node, whole, of)}
	}
	return use{effect: escapes, anyTime: true}
}

func (f *function) argumentEffect(call *ast.CallExpr, argument ast.Expr, of part) effect {
	callee := typeutil.Callee(f.info, call)
	if slices.ContainsFunc(f.writes, func(w *write) bool { return w.call == call }) {
		return none
	}
	if callee == nil || !isHarmless(callee) {
		return escapes
	}
	if callee.Name() == "Get" {
		return resets
	}
	at, editsMetadata := metadataEditors[callee.Name()]
	if of == specPart && editsMetadata && at < len(call.Args) && argument == call.Args[at] {
		return changes
	}
	return none
}

// metadataEditors gives the argument that each of controllerutil's functions changes.
var metadataEditors = map[string]int{
	"AddFinalizer": 0, "RemoveFinalizer": 0,
	"SetControllerReference": 1, "SetOwnerReference": 1,
}

// harmlessPackages only read or edit in memory an object that they are given,
// apart from the calls that writeOf finds.
var harmlessPackages = []string{
	"fmt", "log", "log/slog", "github.com/go-logr/logr", "k8s.io/klog/v2",
	"k8s.io/client-go/tools/record", "k8s.io/client-go/tools/events", "k8s.io/apimachinery/pkg/api/meta",
	"sigs.k8s.io/controller-runtime", runtimeClient, controllerUtil,
}

// isHarmless reports whether a function is known not to write to a server.
func isHarmless(callee types.Object) bool {
	isBuiltin := callee.Pkg() == nil
	return isBuiltin || callee.Name() == "DeepEqual" || slices.Contains(harmlessPackages, callee.Pkg().Path())
}
