package breaking

var scaleRemoved = rule{
	Rule: change("scale-removed", breaksClients, "the scale subresource is gone."),
	version: func(at place, old, current version) {
		switch had, has := orZero(old.Subresources).Scale != nil, orZero(current.Subresources).Scale != nil; {
		case had && !has:
			at.reportf("the scale subresource is gone, so kubectl scale and autoscalers get 404; keep it")
		case has && !had:
			at.safef("the scale subresource is new")
		}
	},
}
