package lint

import (
	"go/token"

	"github.com/crdsmith/crdsmith/internal/diag"
)

var unnamedSource = rule{
	Rule: mistake("unnamed-source", diag.Error,
		"A first run over some packages would add the rules of other packages to an existing role. "+
			"For any other output from before the lock, a warning."),
	outcome: func(r reporter, outcome *Outcome) {
		for _, addition := range outcome.Additions {
			pos := token.Position{Filename: addition.Path}
			if addition.WidensRole {
				r.reportf(pos, "this role would gain the rules of %s, which the command does not name; "+
					"set packages in crdsmith.yaml to those that the role comes from, or to ./... for all", addition.Source)
				continue
			}
			r.list.Add(r.findingf(pos,
				"this is now made from %s too, which the command does not name; "+
					"set packages in crdsmith.yaml to those that count, and to leave this one out, "+
					"first undo what generate has changed, crdsmith.lock included",
				addition.Source).AsWarning())
		}
	},
}
