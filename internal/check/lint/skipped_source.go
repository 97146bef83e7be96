package lint

import "github.com/crdsmith/crdsmith/internal/base/diag"

var skippedSource = rule{
	Rule: mistake("skipped-source", diag.Warning,
		"A file with markers is left out by build tags or lies behind a symlinked folder."),
	// The cache does not watch such files, so this is checked in every run.
	outcome: func(r reporter, outcome *Outcome) {
		for _, skipped := range outcome.Listing.Skipped {
			if skipped.IsOutsideRequest {
				continue
			}
			if skipped.IsSymlink {
				r.reportf(skipped.Pos, "this folder is a symlink, which ... does not follow, "+
					"so the API types in it are skipped; name their packages on the command line")
				continue
			}
			r.reportf(skipped.Pos,
				"build constraints exclude this file, so its markers have no effect; set tags in crdsmith.yaml to its tag")
		}
	},
}
