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
	// anyTime says that the use may take effect at any point of the function, since it is deferred, is in a closure or
	// makes an alias.
	anyTime bool
	// clears says that a change sets a zero value.
	clears bool
	// field is what a change sets, as names from the object down.
	field []string
	// pointerTaken is where the object itself was last named, for a use through a pointer.
	pointerTaken token.Pos
}

type variablePart struct {
	variable *types.Var
	part     part
}

func (f *function) usesOf(v *types.Var, of part) []use {
	return once(f.uses, variablePart{v, of}, func() []use { return f.usesThrough(view{variable: v}, of) })
}

func (f *function) usesThrough(from view, of part) []use {
	var uses []use
	ast.PreorderStack(f.declaration, nil, func(node ast.Node, stack []ast.Node) bool {
		ident, isIdent := node.(*ast.Ident)
		if !isIdent || f.info.ObjectOf(ident) != from.variable {
			return true
		}
		m := mentionOf(ident, stack, from)
		if of == statusPart {
			if indirect := f.pointerUses(m, from); indirect != nil {
				uses = append(uses, indirect...)
				return true
			}
		}
		u := f.classify(m, of)
		u.pos = ident.Pos()
		// In w, err = c.Update(ctx, w), the variable is sent before it is filled.
		if assignment, isAssignment := m.outer.(*ast.AssignStmt); isAssignment && u.effect == resets {
			u.pos = assignment.End() - 1
		}
		isInClosure := f.bodyAround(u.pos) != f.bodyAround(from.variable.Pos())
		u.anyTime = u.anyTime || isInClosure || slices.ContainsFunc(stack, isDefer)
		uses = append(uses, u)
		return true
	})
	return uses
}

func isDefer(node ast.Node) bool {
	_, ok := node.(*ast.DeferStmt)
	return ok
}

// mention is a variable with the selectors that follow it.
type mention struct {
	ident *ast.Ident
	stack []ast.Node
	// names leads from the object to what is mentioned.
	names []string
	whole ast.Expr
	// outer is the node around the whole.
	outer     ast.Node
	isAddress bool
	// isThroughPointer says that the variable points into the object.
	isThroughPointer bool
}

func mentionOf(ident *ast.Ident, stack []ast.Node, from view) mention {
	m := mention{ident: ident, stack: stack, names: slices.Clone(from.field), whole: ident}
	m.climb()
	m.isThroughPointer = len(from.field) > 0
	return m
}

func (m *mention) climb() {
	for _, m.outer = range slices.Backward(m.stack) {
		switch node := m.outer.(type) {
		case *ast.SelectorExpr:
			if node.Sel.Name != "ObjectMeta" {
				m.names = append(m.names, node.Sel.Name)
			}
		case *ast.IndexExpr:
			if node.X != m.whole {
				return
			}
		case *ast.UnaryExpr:
			m.isAddress = node.Op == token.AND
		case *ast.StarExpr, *ast.ParenExpr:
		default:
			return
		}
		m.whole = m.outer.(ast.Expr)
	}
}

var partFields = map[part][]string{
	statusPart: {"Status"},
	specPart:   {"Spec", "Labels", "Annotations", "Finalizers", "OwnerReferences"},
}

func (f *function) classify(m mention, of part) use {
	if built, isChain := f.classifyBuilt(m.ident, m.stack, of); isChain && !m.isThroughPointer {
		return built
	}
	names, whole, outer := m.names, m.whole, m.outer
	if len(names) == 0 {
		return f.classifyWhole(whole, outer, of)
	}
	_, isCompared := outer.(*ast.BinaryExpr)
	isPointerItself := m.isThroughPointer && whole == m.ident
	if isPointerItself && (isCompared || f.info.Defs[m.ident] != nil) {
		return use{}
	}
	// With the pointer's own address, other code can make it point elsewhere.
	if _, isWrapped := m.stack[len(m.stack)-1].(*ast.UnaryExpr); m.isThroughPointer && isWrapped {
		return use{effect: escapes, anyTime: true}
	}
	isAddress := m.isAddress || isPointerItself
	change := use{effect: changes, field: names}
	call, _ := outer.(*ast.CallExpr)
	isMethodCall := call != nil && call.Fun == whole
	switch {
	case isMethodCall && len(names) == 1:
		return use{effect: methodEffect(names[0], of), clears: len(call.Args) == 1 && f.isZero(call.Args[0])}
	case !slices.Contains(partFields[of], names[0]):
		return use{}
	}
	isWholePart := len(names) == 1
	switch node := outer.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(node.Lhs, whole); i >= 0 {
			change.clears = node.Tok == token.ASSIGN && len(node.Lhs) == len(node.Rhs) && f.isZero(node.Rhs[i])
			switch {
			case change.clears && isWholePart && of == statusPart:
				return use{effect: resets}
			// Labels or finalizers may be cleared to remove them, but nobody means to store no spec.
			case change.clears && isWholePart && names[0] == "Spec":
				return use{}
			}
			return change
		}
	case *ast.IncDecStmt:
		return change
	case *ast.CallExpr:
		if callee := typeutil.Callee(f.info, node); callee != nil {
			editsConditions := isAddress && strings.HasSuffix(callee.Name(), "StatusCondition")
			deletesKey := callee.Name() == "delete" && callee.Pkg() == nil
			if editsConditions || deletesKey {
				return change
			}
			if isHarmless(callee) {
				return use{}
			}
		}
	}
	// A status that is saved may be written later. A spec that is read was
	// perhaps only defaulted in memory.
	readsSpec := of == specPart && !f.isAssignedIn(m.stack, m.ident)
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
		if i >= len(values) {
			return use{effect: resets}
		}
		switch start, _ := f.builderChain(values[i]); {
		case start != values[i] && f.variable(start) == f.variable(whole):
			return use{} // the chain returns the object that it starts from
		case of == statusPart && f.setsStatus(values[i]):
			return use{effect: changes, field: partFields[statusPart]}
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
	if f.writeAt[call] != nil {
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
