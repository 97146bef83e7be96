package lint

import (
	"go/token"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

var untestedControllerTools = rule{
	Rule: mistake("untested-controller-tools", diag.Warning,
		"This crdsmith was built with another controller-tools than the one that its output is tested with."),
	outcome: func(r reporter, outcome *Outcome) {
		if outcome.ControllerTools != ctools.Tested {
			r.reportf(token.Position{},
				"this crdsmith was built with controller-tools %s, but is tested only with %s, so its output may differ "+
					"and its CRDs name %[1]s; install it with go install, or give the tool a modfile of its own",
				outcome.ControllerTools, ctools.Tested)
		}
	},
}
