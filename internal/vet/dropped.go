package vet

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/cfg"
)

// part is a side of the line that the status subresource draws.
type part string

const (
	statusPart part = "status"
	specPart   part = "spec or metadata"
)

// checkDropped reports a change to a part that the call does not store.
func (c call) checkDropped(dropped part, remedy string) {
	if !c.kind.hasStatus || c.both || c.in.alsoWrites(c.kind, dropped) {
		return
	}
	if change := c.in.lostChange(c.write, dropped); change.IsValid() {
		c.reportf("the %s of this %s is set on line %d, but this %s does not store it; %s",
			dropped, c.kind.name, c.in.line(change), c.method, remedy)
	}
}

// alsoWrites reports whether any call of the function may store a part of the kind.
func (f *function) alsoWrites(k *kind, p part) bool {
	storedThrough := ""
	if p == statusPart {
		storedThrough = "status"
	}
	return slices.ContainsFunc(f.writes, func(w *write) bool {
		mayBeKind := w.kind == k || w.kind == anyKind
		return mayBeKind && (w.both || w.subresource == anySubresource || w.subresource == storedThrough)
	})
}

// lostChange returns a change of the part that reaches w, if nothing else can
// have stored it.
func (f *function) lostChange(w *write, dropped part) token.Pos {
	v := f.sentVariable(w)
	if v == nil {
		if dropped == statusPart && w.object != nil && f.setsStatus(w.object) {
			return w.object.Pos()
		}
		return token.NoPos
	}
	uses := f.usesOf(v, dropped)
	for _, change := range uses {
		mayStoreIt := func(u use) bool { return u.effect == escapes && (u.pos > change.pos || u.anyTime) }
		if change.effect == changes && !slices.ContainsFunc(uses, mayStoreIt) && f.isSentBy(w, change, uses) {
			return change.pos
		}
	}
	return token.NoPos
}

// isSentBy reports whether a change can still be in the object when w sends that.
func (f *function) isSentBy(w *write, change use, uses []use) bool {
	// It may be in a callback, or in a chain of With calls that is the argument.
	isInCall := w.call.Pos() < change.pos && change.pos < w.call.End()
	// A pointer that is older than a reset may lead into the object from before.
	since := cmp.Or(change.pointerTaken, change.pos)
	undoesIt := func(u use) bool { return u.effect == resets && since < u.pos && u.pos < w.call.Pos() }
	isBefore := change.pos < w.call.Pos() && !slices.ContainsFunc(uses, undoesIt)
	return isInCall || isBefore && f.reaches(change.pos, w.call.Pos())
}

// sentVariable returns the variable with the object that w sends, or nil. For
// MutateStatus, that is the callback's parameter.
func (f *function) sentVariable(w *write) *types.Var {
	if w.object == nil && w.callback != nil {
		if params := w.callback.Type.Params.List; len(params) == 1 && len(params[0].Names) == 1 {
			return f.variable(params[0].Names[0])
		}
	}
	start, _ := f.builderChain(w.object)
	return f.variable(start)
}

// reaches reports whether one function body can run from one place to the other.
func (f *function) reaches(from, to token.Pos) bool {
	body := f.bodyAround(from)
	if body == nil || body != f.bodyAround(to) {
		return false
	}
	graph := cfg.New(body, func(*ast.CallExpr) bool { return true })
	holds := func(pos token.Pos) func(*cfg.Block) bool {
		return func(block *cfg.Block) bool {
			return slices.ContainsFunc(block.Nodes, func(node ast.Node) bool { return node.Pos() <= pos && pos < node.End() })
		}
	}
	start := slices.IndexFunc(graph.Blocks, holds(from))
	if start < 0 {
		return false
	}
	reached := []*cfg.Block{graph.Blocks[start]}
	for i := 0; i < len(reached); i++ {
		for _, next := range reached[i].Succs {
			// Going round a loop usually means another object.
			goesRound := isLoopHead(next) && next.Stmt != nil && next.Stmt.Pos() <= from
			if !goesRound && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.ContainsFunc(reached, holds(to))
}

func isLoopHead(block *cfg.Block) bool {
	return block.Kind == cfg.KindRangeBody || block.Kind == cfg.KindForBody
}

func (f *function) bodyAround(pos token.Pos) (body *ast.BlockStmt) {
	for node := range ast.Preorder(f.declaration) {
		if node.Pos() > pos || pos >= node.End() {
			continue
		}
		switch node := node.(type) {
		case *ast.FuncDecl:
			body = node.Body
		case *ast.FuncLit:
			body = node.Body
		}
	}
	return body
}

// setsStatus reports whether expr is a literal or a chain of With calls with a status that is not empty.
func (f *function) setsStatus(expr ast.Expr) bool {
	expr, isSetByChain := f.builderChain(expr)
	if isSetByChain {
		return true
	}
	if address, ok := ast.Unparen(expr).(*ast.UnaryExpr); ok {
		expr = address.X
	}
	literal, _ := ast.Unparen(expr).(*ast.CompositeLit)
	return literal != nil && slices.ContainsFunc(literal.Elts, func(element ast.Expr) bool {
		pair, ok := element.(*ast.KeyValueExpr)
		return ok && types.ExprString(pair.Key) == "Status" && !isEmptyValue(pair.Value)
	})
}

// isEmptyValue spares code that clears a status before it creates a copy.
func isEmptyValue(expr ast.Expr) bool {
	if address, ok := expr.(*ast.UnaryExpr); ok {
		expr = address.X
	}
	literal, isLiteral := expr.(*ast.CompositeLit)
	return isLiteral && len(literal.Elts) == 0 || types.ExprString(expr) == "nil"
}
