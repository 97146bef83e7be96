package breaking

var selectableFieldRemoved = rule{
	Rule: change("selectable-field-removed", breaksClients, "a field can no longer be used in field selectors."),
	version: func(at place, old, current version) {
		for _, removed := range without(old.SelectableFields, current.SelectableFields) {
			at.reportf("a field selector on %s now gets 400; keep the field selectable", removed.JSONPath)
		}
		for _, added := range without(current.SelectableFields, old.SelectableFields) {
			at.safef("%s is now selectable", added.JSONPath)
		}
	},
}
