package breaking

var nullableRemoved = rule{
	Rule:         change("nullable-removed", breaksClients, "a field no longer keeps null."),
	affectsReads: true,
	schema: func(at place, old, current side) {
		if old.Nullable && !current.Nullable {
			at.reportf("it is no longer nullable, so a null is dropped or defaulted; keep +nullable")
		}
	},
	field: func(at place, f field) {
		// A newly described field that has a type is reported as type-changed.
		isNewlyDescribed := f.old == nil && f.current != nil && at.keptUnknownIn(f.parent.old) && typeOf(*f.current) == anyValue
		if isNewlyDescribed && !f.current.Nullable {
			at.reportf("the field was preserved with any value, and now its null is dropped; add +nullable")
		}
	},
}
