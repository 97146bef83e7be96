package breaking

var typeChanged = rule{
	Rule:         change("type-changed", breaksClients, "a field has another type."),
	affectsReads: true,
	retyped: func(at place, old, current string) {
		if current == anyValue {
			at.reportf("the type changed from %s to any value, so clients may get values that they cannot decode; "+
				"add a new field instead", old)
			return
		}
		at.reportf("the type changed from %s to %s, so clients cannot decode stored objects or have their writes refused; "+
			"add a new field instead", old, current)
	},
	field: func(at place, f field) {
		wasPreserved := f.old == nil && at.keptUnknownIn(f.parent.old)
		if wasPreserved && f.current != nil && typeOf(*f.current) != anyValue && !f.isNewlyDemanded() {
			at.reportf("the field was preserved with any value and is now %s, so other values are refused; "+
				"check the stored objects", typeOf(*f.current))
		}
	},
}
