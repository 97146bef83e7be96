package breaking

var unknownFieldsPruned = rule{
	Rule:         change("unknown-fields-pruned", breaksClients, "unknown fields are no longer preserved."),
	affectsReads: true,
	spec: func(at place, old, current spec) {
		if old.PreserveUnknownFields && !current.PreserveUnknownFields {
			at.reportf("preserveUnknownFields is off, so stored fields that the schema lacks are dropped; " +
				"check that no object has any")
		}
	},
	schema: func(at place, old, current side) {
		switch before, after := orZero(old.XPreserveUnknownFields), orZero(current.XPreserveUnknownFields); {
		case before && !after:
			at.reportf("unknown fields are no longer preserved, so stored ones are dropped; " +
				"keep +kubebuilder:pruning:PreserveUnknownFields")
		case after && !before:
			at.safef("unknown fields are now preserved")
		}
	},
}
