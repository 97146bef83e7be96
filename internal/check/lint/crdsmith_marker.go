package lint

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// Unknown and misplaced markers of crdsmith's own get here through reporter.about.
var crdsmithMarker = rule{Rule: diag.OwnMarker, program: checkIgnoredIDs}

func checkIgnoredIDs(r reporter, sources *Sources) {
	for _, p := range sources.Program.Requested() {
		for _, m := range p.Comments {
			ids, _ := ignoredIDs(m)
			for _, id := range ids {
				switch named, isKnown := sources.Rules.Lookup(id); {
				case isKnown && named.Class.Waiver != diag.BySeverity:
					r.reportf(m.Pos, "%s cannot be silenced; fix what it reports", id)
				case !isKnown && m.Err == nil:
					r.reportf(m.Pos, "unknown rule %q; %s", id, suggest.Hint(id, sources.Rules.IDs(diag.BySeverity)))
				}
			}
		}
	}
}
