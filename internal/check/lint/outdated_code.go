package lint

import (
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var outdatedCode = rule{
	Rule: mistake("outdated-code", diag.Warning,
		"A run changes client code that the code of a generator outside `only` builds on."),
	outcome: func(r reporter, outcome *Outcome) {
		if len(outcome.Outdated) > 0 {
			r.reportf(token.Position{},
				"the existing code of %s may not compile with this run's changes; generate it again, or delete it",
				strings.Join(outcome.Outdated, ", "))
		}
	},
}
