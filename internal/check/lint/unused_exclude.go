package lint

import (
	"go/token"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// A folder may be missing in some checkouts only, so this is no error.
var unusedExclude = rule{
	Rule: mistake("unused-exclude", diag.Warning, "A pattern of `exclude` names no package."),
	outcome: func(r reporter, outcome *Outcome) {
		for _, pattern := range outcome.Listing.Scope.IdleExclusions {
			if filepath.IsAbs(pattern) {
				pattern = "./" + diag.Relative(outcome.Listing.Module.Dir, pattern)
			}
			r.reportf(token.Position{}, "exclude: %s names no package; correct or remove it, "+
				"or end it in /... for the packages below a folder", pattern)
		}
	},
}
