package lint

import (
	"go/token"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/lock"
)

var leftoverFile = rule{
	Rule: mistake("leftover-file", diag.Warning,
		"A generated file stays although it looks stale, because nothing claims it, no setting leads to it, its generator is turned off, or its source cannot be read."),
	outcome: func(r reporter, outcome *Outcome) {
		for _, file := range outcome.Leftovers {
			pos := token.Position{Filename: file.Path}
			if file.Generator != "" {
				r.reportf(pos, "the %s generator is turned off, so its files are not kept up to date (%d in %s); "+
					"delete them, or add %[1]s to also in crdsmith.yaml", file.Generator, len(file.Files), lock.FileName)
				continue
			}
			if file.IsDisplaced {
				r.reportf(pos, "this file was generated with other settings, and is not kept up to date; "+
					"delete it, unless another command writes it")
				continue
			}
			if file.Source == "" {
				r.reportf(pos, "no generator makes this file any more, but crdsmith cannot prove that it is its own; "+
					"delete it if it is stale")
				continue
			}
			r.reportf(pos, "this and other files from %s stay as they are, because that package cannot be read in full: %s; "+
				"fix that, or delete them if they are stale", file.Source, file.Cause)
		}
	},
}
