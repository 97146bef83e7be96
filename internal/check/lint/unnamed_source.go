package lint

import (
	"go/token"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var unnamedSource = rule{
	Rule: mistake("unnamed-source", diag.Error,
		"A first run over some packages would add the rules of other packages to an existing role."),
	outcome: func(r reporter, outcome *Outcome) {
		for _, widening := range outcome.Widenings {
			r.reportf(token.Position{Filename: widening.Role}, "this role would gain the rules of %s, which the command does not name; "+
				"set packages in crdsmith.yaml to those that the role comes from, or to ./... for all", widening.Source)
		}
	},
}
