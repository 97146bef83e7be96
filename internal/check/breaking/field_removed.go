package breaking

var fieldRemoved = rule{
	Rule:         change("field-removed", breaksClients, "a field is gone."),
	affectsReads: true,
	field: func(at place, f field) {
		switch {
		case f.old == nil || f.current != nil:
		case orZero(f.parent.current.XPreserveUnknownFields):
			at.reportf("the field is no longer described, but only preserved, so it gets no defaults, keeps a null, " +
				"and may hold what Go clients cannot decode; keep it and mark it deprecated")
		default:
			at.reportf("the field is gone, so the server drops it from requests and stored objects; " +
				"keep it and mark it deprecated")
		}
	},
}
