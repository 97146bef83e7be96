package breaking

var nullableRemoved = rule{
	Rule:         change("nullable-removed", breaksClients, "a field no longer keeps null."),
	affectsReads: true,
	schema: func(at place, old, current side) {
		switch {
		case old.Nullable && !current.Nullable:
			at.reportf("it is no longer nullable, so a null is dropped or defaulted; keep +nullable")
		case current.Nullable && !old.Nullable:
			at.safef("it is now nullable")
		}
	},
}
