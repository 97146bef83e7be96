package breaking

var scopeChanged = rule{
	Rule: change("scope-changed", breaksClients, "the scope changed."),
	spec: func(at place, old, current spec) {
		if old.Scope != current.Scope {
			at.reportf("the scope changed from %s to %s; the server refuses that update, so add a new kind instead",
				old.Scope, current.Scope)
		}
	},
}
