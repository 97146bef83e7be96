package lint

import (
	"go/token"

	"github.com/crdsmith/crdsmith/internal/diag"
)

var unnamedSource = rule{
	Rule: mistake("unnamed-source", diag.Warning,
		"A run over some packages changes an output from before the lock, and makes it from other packages too."),
	outcome: func(r reporter, outcome *Outcome) {
		for _, addition := range outcome.Additions {
			r.reportf(token.Position{Filename: addition.Path},
				"this is now made from %s too, which the command does not name; "+
					"set packages in crdsmith.yaml to those that count, and to leave this one out, "+
					"first undo what generate has changed, crdsmith.lock included",
				addition.Source)
		}
	},
}
