package breaking

var kindRemoved = rule{
	Rule: change("kind-removed", breaksClients, "a CRD is gone."),
	removedCRD: func(at place, old spec) {
		at.reportf("the CRD is gone; deleting it from a cluster deletes every %s, so keep it until none is left",
			old.Names.Kind)
	},
}
