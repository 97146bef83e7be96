package breaking

var defaultChanged = rule{
	Rule: change("default-changed", breaksClients, "a field's default is new, gone or different."),
	schema: func(at place, old, current side) {
		if before, after := canonical(old.Default), canonical(current.Default); before != after {
			at.reportf("the default changed from %s to %s, so manifests and stored objects that omit the field change meaning; "+
				"keep the default", before, after)
		}
	},
}
