package breaking

var scaleRemoved = rule{
	Rule: change("scale-removed", breaksClients, "the scale subresource is gone."),
	version: func(at place, old, current version) {
		had := orZero(old.Subresources).Scale != nil
		has := orZero(current.Subresources).Scale != nil
		if had && !has {
			at.reportf("the scale subresource is gone, so kubectl scale and autoscalers get 404; keep it")
		}
	},
}
