package breaking

var nullableAdded = rule{
	Rule: change("nullable-added", breaksClients, "a null that was dropped or defaulted is now stored."),
	schema: func(at place, old, current side) {
		switch {
		case old.Nullable || !current.Nullable:
		case old.Default != nil:
			at.reportf("it is now nullable, so a null no longer turns into the default, and meets the enum and CEL rules; " +
				"remove +nullable")
		case at.keptNull && !at.node.DefaultsToNull():
			at.safef("it is now nullable")
		default:
			at.reportf("it is now nullable, so a null, which Go clients send for nil, is no longer dropped: " +
				"it is stored, or refused by an enum or a oneOf; remove +nullable")
		}
	},
}
