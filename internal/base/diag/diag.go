// Package diag holds findings as data: what a rule is, the severities that a user
// can choose, and the formats in which findings are printed.
//
// A stage adds a Diagnostic to a List, and goes on where it can. Each Diagnostic names its Rule, which
// has a default severity. Only at the end does a Policy apply the user's choices, such as strict and
// +crdsmith:ignore, so findings can be cached whatever those are. Each output format has a file here.
package diag

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"
	"sync"
)

// Severity says whether a finding fails a run.
type Severity string

// The severities, as crdsmith.yaml spells them.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
	Off     Severity = "off"
)

// Diagnostic is one finding.
type Diagnostic struct {
	Pos      token.Position
	Severity Severity
	Rule     Rule
	Message  string
	// Detail holds further lines, such as a diff.
	Detail string
	// Fix is set only where one edit is certainly right.
	Fix *Fix
	// Cause, if set, names a mistake that gives a finding at each of its uses. Of the findings with one Cause, only
	// the first is printed.
	Cause string
	// Premise, if set, is what the finding takes for granted of the files that its check could not see.
	Premise Premise
}

// Premise names a fact, and what it is about. Package lint has the names.
type Premise struct{ Name, Subject string }

// Fix replaces the text Old at the diagnostic's position with New.
type Fix struct {
	Old, New string
}

// New returns a finding with its rule's default severity.
func New(rule Rule, pos token.Position, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: pos, Severity: rule.Severity, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

// AsWarning returns the finding for a place where its cause does less harm.
func (d Diagnostic) AsWarning() Diagnostic {
	d.Severity = Warning
	return d
}

// AsPedantic returns the finding for a place where its cause does no harm. It is then printed
// only with pedantic, or if its rule is given a severity.
func (d Diagnostic) AsPedantic() Diagnostic {
	d.Severity = Off
	return d
}

// Whole returns the message with its detail.
func (d Diagnostic) Whole() string { return strings.TrimSuffix(d.Message+"\n"+d.Detail, "\n") }

// IsFatal reports whether the finding is an error that no setting lowers.
func (d Diagnostic) IsFatal() bool { return d.Severity == Error && d.Rule.Class.Waiver == Never }

// Error lets a finding travel as an error where it ends a run.
func (d Diagnostic) Error() string {
	text := fmt.Sprintf("%s: %s [%s]", d.Severity, OneLine(d.Message), d.Rule.ID)
	if d.Pos.Filename == "" {
		return text
	}
	return OneLine(d.Pos.String()) + ": " + text
}

// OneLine keeps users' text from starting a line of its own, which a CI runner
// could read as a command, and from steering a terminal.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0x7f {
			return ' '
		}
		return r
	}, text)
}

// List collects findings from concurrent stages.
type List struct {
	mu    sync.Mutex
	found []Diagnostic
}

// Add records findings.
func (l *List) Add(found ...Diagnostic) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.found = append(l.found, found...)
}

// Addf records a finding of rule at pos.
func (l *List) Addf(rule Rule, pos token.Position, format string, args ...any) {
	l.Add(New(rule, pos, format, args...))
}

// Has reports whether any finding passes a test.
func (l *List) Has(test func(Diagnostic) bool) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.found, test)
}

// Sorted returns the findings by position, without repeats.
func (l *List) Sorted() []Diagnostic {
	l.mu.Lock()
	defer l.mu.Unlock()
	return Sorted(l.found)
}

// Sorted returns a copy of found ordered by position, without repeats.
func Sorted(found []Diagnostic) []Diagnostic {
	compare := func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.Filename, b.Pos.Filename),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column),
			cmp.Compare(a.Rule.ID, b.Rule.ID),
			cmp.Compare(a.Message, b.Message),
			cmp.Compare(a.Premise.Subject, b.Premise.Subject),
		)
	}
	// Two targets or two uses may give one finding different severities. The gravest stays.
	rank := func(d Diagnostic) int { return slices.Index([]Severity{Error, Warning, Note, Off}, d.Severity) }
	gravestFirst := func(a, b Diagnostic) int {
		return cmp.Or(compare(a, b), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Cause, b.Cause))
	}
	sorted := slices.SortedFunc(slices.Values(found), gravestFirst)
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool { return compare(a, b) == 0 })
}

// HasErrors reports whether any finding fails the run.
func HasErrors(found []Diagnostic) bool {
	return slices.ContainsFunc(found, func(d Diagnostic) bool { return d.Severity == Error })
}
