package lint

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var unusedIgnore = rule{
	Rule: mistake("unused-ignore", diag.Warning, "A `+crdsmith:ignore` marker silences nothing."),
	outcome: func(r reporter, outcome *Outcome) {
		if !outcome.RanEveryCheck {
			return
		}
		for _, silence := range outcome.Silences {
			wasChecked := silence.Rule.Class == diag.Mistake && silence.Rule != r.rule
			if wasChecked && isRequested(outcome.Listing, silence) && !slices.ContainsFunc(outcome.Findings, silence.Covers) {
				r.reportf(silence.Pos, "nothing here is reported as %s; remove it from the marker", silence.Rule.ID)
			}
		}
	},
}

func isRequested(listing *load.Listing, silence diag.Silence) bool {
	return slices.ContainsFunc(listing.Requested(), func(p *load.Package) bool {
		return p.Dir == filepath.Dir(silence.Pos.Filename)
	})
}
