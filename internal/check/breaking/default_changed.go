package breaking

var defaultChanged = rule{
	Rule: change("default-changed", breaksClients,
		"a field's default is new, gone or different, or a new field's default may make valid requests invalid."),
	affectsReads: true,
	schema: func(at place, old, current side) {
		if before, after := canonical(old.Default), canonical(current.Default); before != after {
			at.reportf("the default changed from %s to %s, so manifests and stored objects that omit the field change meaning; "+
				"keep the default", before, after)
		}
	},
	field: func(at place, f field) {
		if f.old == nil && f.current != nil && f.current.Default != nil && !at.isOnlyStored {
			checkNewDefault(at, f)
		}
	},
}
