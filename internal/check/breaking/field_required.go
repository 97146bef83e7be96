package breaking

var fieldRequired = rule{
	Rule: change("field-required", breaksClients, "a field without a default is newly required."),
	field: func(at place, f field) {
		switch {
		case f.current == nil:
			if f.isRequired && !f.wasRequired {
				at.reportf("the key is newly required, so requests without it get 422; make it optional")
			}
		case f.isRequired && !f.wasRequired && at.node.IsAtDroppedStatus():
			at.reportf("status is newly required, but a create drops it, default and all, and so gets 422; make it optional")
		case f.isNewlyDemanded():
			at.reportf("the field is newly required, so requests without it get 422; make it optional, or give it a default")
		case f.old == nil:
		case f.isRequired && !f.wasRequired:
			at.safef("the field is newly required, but has a default")
		case f.wasRequired && !f.isRequired && f.old.Default == nil:
			at.safef("the field is no longer required")
		}
	},
}

// isNewlyDemanded reports whether requests that could leave the field out must now send it.
func (f field) isNewlyDemanded() bool {
	return f.isRequired && !f.wasRequired && f.current.Default == nil
}
