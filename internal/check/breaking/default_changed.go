package breaking

import "math"

var defaultChanged = rule{
	Rule:         change("default-changed", breaksClients, "a field's default is new, gone or different."),
	affectsReads: true,
	schema: func(at place, old, current side) {
		if before, after := canonical(old.Default), canonical(current.Default); before != after {
			at.reportf("the default changed from %s to %s, so manifests and stored objects that omit the field change meaning; "+
				"keep the default", before, after)
		}
	},
	field: func(at place, f field) {
		if f.old == nil && f.current != nil && f.current.Default != nil && !at.isOnlyStored {
			checkRoomForDefault(at, f.parent)
		}
	},
}

// checkRoomForDefault reports a new field whose default makes a full object too large.
func checkRoomForDefault(at place, parent pair) {
	bound, isBounded := parent.current.demands.bounds["maxProperties"]
	if !isBounded {
		return
	}
	fullest := float64(len(parent.old.Properties))
	if orZero(parent.old.XPreserveUnknownFields) {
		fullest = math.Inf(1)
	}
	if oldBound, wasBounded := parent.old.demands.bounds["maxProperties"]; wasBounded {
		fullest = min(fullest, -oldBound.limit)
	}
	for name, property := range parent.current.Properties {
		if parent.old.property(name) == nil && property.Default != nil {
			fullest++
		}
	}
	if fullest > -bound.limit {
		at.reportf("the field is new, and its default counts towards the parent's maxProperties of %v, "+
			"so requests that were valid get 422; remove the default, or raise the bound", -bound.limit)
	}
}
