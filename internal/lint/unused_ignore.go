package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
)

var unusedIgnore = rule{
	Rule: mistake("unused-ignore", diag.Warning, "A `+crdsmith:ignore` marker silences nothing."),
	outcome: func(r reporter, outcome *Outcome) {
		if !outcome.RanEveryCheck {
			return
		}
		for _, silence := range outcome.Silences {
			wasChecked := silence.Rule.Class == diag.Mistake && silence.Rule != r.rule
			if wasChecked && !slices.ContainsFunc(outcome.Findings, silence.Covers) {
				r.reportf(silence.Pos, "nothing here is reported as %s; remove it from the marker", silence.Rule.ID)
			}
		}
	},
}
