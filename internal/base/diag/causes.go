package diag

import "fmt"

// OnePerCause keeps the first of the findings that have one rule and one Cause, and adds their count to it.
func OnePerCause(found []Diagnostic) []Diagnostic {
	type cause struct {
		rule, name string
		severity   Severity
	}
	uses := map[cause]int{}
	for _, d := range found {
		uses[cause{d.Rule.ID, d.Cause, d.Severity}]++
	}
	var kept []Diagnostic
	for _, d := range found {
		own := cause{d.Rule.ID, d.Cause, d.Severity}
		switch {
		case d.Cause == "" || uses[own] == 1:
			kept = append(kept, d)
		case uses[own] > 1:
			d.Message += fmt.Sprintf(" (the first of %d uses with this cause)", uses[own])
			kept = append(kept, d)
			delete(uses, own)
		}
	}
	return kept
}
