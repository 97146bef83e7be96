package vet

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// part is one of the two halves into which the status subresource splits an object. Each has its own writes.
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
	if escapesAnyTime(uses) {
		return token.NoPos
	}
	lastEscape, isSent := lastBefore(f.declaration.End(), escapes, uses), f.sentBy(w, uses)
	for _, change := range uses {
		isHeldBack := change.clears && w.takesZeroForUnset()
		if change.effect == changes && !isHeldBack && change.pos >= lastEscape && isSent(change) {
			return change.pos
		}
	}
	return token.NoPos
}

// takesZeroForUnset reports whether the call is a create or an apply. Before those calls, code clears a field so that
// the field is not sent. Before an update or a patch, code clears a field to store the zero value.
func (w *write) takesZeroForUnset() bool {
	isApply := func(argument ast.Expr) bool { return strings.HasSuffix(types.ExprString(argument), ".Apply") }
	return w.verb == "create" || strings.HasPrefix(w.method, "Apply") || slices.ContainsFunc(w.call.Args, isApply)
}

func escapesAnyTime(uses []use) bool {
	return slices.ContainsFunc(uses, func(u use) bool { return u.effect == escapes && u.anyTime })
}

// lastBefore returns the place of the last use with an effect, or no place.
func lastBefore(end token.Pos, wanted effect, uses []use) (last token.Pos) {
	for _, u := range uses {
		if u.effect == wanted && u.pos < end {
			last = max(last, u.pos)
		}
	}
	return last
}

// sentBy returns a test of whether a change can still be in the object when w sends that.
func (f *function) sentBy(w *write, uses []use) func(change use) bool {
	lastReset := lastBefore(w.call.Pos(), resets, uses)
	return func(change use) bool {
		// It may be in a callback, or in a chain of With calls that is the argument.
		isInCall := w.call.Pos() < change.pos && change.pos < w.call.End()
		// A pointer that is older than a reset may lead into the object from before.
		isUndone := cmp.Or(change.pointerTaken, change.pos) < lastReset
		return isInCall || change.pos < w.call.Pos() && !isUndone && f.reaches(change.pos, w.call.Pos())
	}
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
