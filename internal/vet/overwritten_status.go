package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
)

var overwrittenStatus = rule{
	Rule: aboutCalls("overwritten-status", diag.Warning,
		"Status is set, and then replaced by the answer to a write of the main resource before it is sent."),
	check: func(c call) {
		if c.subresource != "" || c.both || !c.kind.hasStatus {
			return
		}
		for _, later := range c.in.writes {
			if change := c.in.overwrittenChange(c.write, later); change.IsValid() {
				c.reportf("the status of this %s is set on line %d, but this %s replaces it with the stored one "+
					"before line %d writes it; set the status after this call",
					c.kind.name, c.in.line(change), c.method, c.in.line(later.call.Pos()))
				return
			}
		}
	},
}

// overwrittenChange returns a change of status that is meant for a later write, and that the
// answer to a write of the main resource takes away.
func (f *function) overwrittenChange(main, later *write) token.Pos {
	sent, answered := f.variable(main.object), f.answerOf(main)
	sendsAnswer := later.subresource == "status" && answered != nil && f.variable(later.object) == answered
	follows := main.call.End() <= later.call.Pos() && f.reaches(main.call.Pos(), later.call.Pos())
	if sent == nil || !sendsAnswer || !follows {
		return token.NoPos
	}
	before, after := f.usesOf(sent, statusPart), f.usesOf(answered, statusPart)
	for _, change := range before {
		if change.effect != changes || !f.isUnstoredAt(main, change, before) {
			continue
		}
		mayRestoreIt := func(u use) bool {
			isBetween := main.call.End() < u.pos && u.pos < later.call.Pos() && f.reaches(u.pos, later.call.Pos())
			switch u.effect {
			case escapes:
				return isBetween || u.anyTime
			case changes:
				return isBetween && overlaps(u.field, change.field)
			}
			return isBetween && u.effect == resets
		}
		// A clientset leaves the sent object as it is, so later code may still copy from that.
		readsSentAgain := func(u use) bool { return sent != answered && u.effect == escapes && u.pos > main.call.End() }
		if !slices.ContainsFunc(after, mayRestoreIt) && !slices.ContainsFunc(before, readsSentAgain) {
			return change.pos
		}
	}
	return token.NoPos
}

// isUnstoredAt reports whether a change is in the object that w sends, and on no server yet.
func (f *function) isUnstoredAt(w *write, change use, uses []use) bool {
	isBetween := func(pos token.Pos) bool { return change.pos < pos && pos < w.call.Pos() }
	mayStoreIt := func(u use) bool { return u.effect == escapes && (u.anyTime || isBetween(u.pos)) }
	writesStatus := func(other *write) bool {
		return (other.subresource != "" || other.both) && isBetween(other.call.End())
	}
	mayBeStored := slices.ContainsFunc(uses, mayStoreIt) || slices.ContainsFunc(f.writes, writesStatus)
	return !mayBeStored && f.isSentBy(w, change, uses)
}

// answerOf returns the variable that gets the server's answer to a write, or nil.
func (f *function) answerOf(w *write) *types.Var {
	if w.answersInPlace {
		return f.variable(w.object)
	}
	for node := range ast.Preorder(f.declaration) {
		if assignment, isAssignment := node.(*ast.AssignStmt); isAssignment && assignment.Rhs[0] == w.call {
			return f.variable(assignment.Lhs[0])
		}
	}
	return nil
}

// overlaps reports whether one field is, or lies in, the other.
func overlaps(a, b []string) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}
