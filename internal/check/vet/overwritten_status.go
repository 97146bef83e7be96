package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var overwrittenStatus = rule{
	Rule: aboutCalls("overwritten-status", diag.Warning,
		"Status is set, and then replaced by the answer to a write of the main resource before it is sent."),
	check: func(c call) {
		if c.subresource != "" || c.both || !c.kind.hasStatus {
			return
		}
		if change, later := c.in.overwrittenChange(c.write); later != nil {
			c.reportf("the status of this %s is set on line %d, but this %s replaces it with the stored one "+
				"before line %d writes it; set the status after this call",
				c.kind.name, c.in.line(change), c.method, c.in.line(later.call.Pos()))
		}
	},
}

// overwrittenChange finds a change of status that is lost because the server's answer to main, a write of the main
// resource, replaces the object. It returns the change's position and the later status write that should have sent it.
// The write is nil if there is no such change.
func (f *function) overwrittenChange(main *write) (token.Pos, *write) {
	sent, answered := f.variable(main.object), f.answerOf(main)
	if sent == nil || answered == nil {
		return token.NoPos, nil
	}
	ofSent, ofAnswer := f.usesOf(sent, statusPart), f.usesOf(answered, statusPart)
	// A clientset leaves the sent object as it is, so later code may still copy from that.
	readsSentAgain := sent != answered && lastBefore(f.declaration.End(), escapes, ofSent) > main.call.End()
	if readsSentAgain || escapesAnyTime(ofSent) || escapesAnyTime(ofAnswer) {
		return token.NoPos, nil
	}
	unstored := f.unstoredAt(main, ofSent)
	following := slices.DeleteFunc(slices.Clone(ofAnswer), func(u use) bool { return u.pos <= main.call.End() })
	for _, later := range f.writes {
		sendsAnswer := later.subresource == "status" && f.variable(later.object) == answered
		if !sendsAnswer || later.call.Pos() < main.call.End() || !f.reaches(main.call.Pos(), later.call.Pos()) {
			continue
		}
		for _, change := range unstored {
			mayRestoreIt := func(u use) bool {
				touchesIt := u.effect == escapes || u.effect == resets || u.effect == changes && overlaps(u.field, change.field)
				return touchesIt && u.pos < later.call.Pos() && f.reaches(u.pos, later.call.Pos())
			}
			if !slices.ContainsFunc(following, mayRestoreIt) {
				return change.pos, later
			}
		}
	}
	return token.NoPos, nil
}

// unstoredAt returns the first change of each field that is in the object that w sends, and on no server yet.
func (f *function) unstoredAt(w *write, uses []use) []use {
	lastStore := lastBefore(w.call.Pos(), escapes, uses)
	for _, other := range f.writes {
		if (other.subresource != "" || other.both) && other.call.End() < w.call.Pos() {
			lastStore = max(lastStore, other.call.End())
		}
	}
	var unstored []use
	isSent := f.sentBy(w, uses)
	for _, change := range uses {
		isOfField := func(other use) bool { return slices.Equal(other.field, change.field) }
		if change.effect == changes && change.pos >= lastStore && !slices.ContainsFunc(unstored, isOfField) && isSent(change) {
			unstored = append(unstored, change)
		}
	}
	return unstored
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
