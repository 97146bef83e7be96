package breaking

import "cmp"

var mergeTypeChanged = rule{
	Rule: change("merge-type-changed", needsRollout, "a struct or map went from atomic to granular, or back."),
	schema: func(at place, old, current side) {
		before := cmp.Or(orZero(old.XMapType), "granular")
		after := cmp.Or(orZero(current.XMapType), "granular")
		switch {
		case before == after:
		case after == "atomic":
			at.reportf("it went from granular to atomic. " +
				"Managers that share it get 409 on unchanged applies, and one that forces deletes the others' fields. " +
				"First make one manager apply all of it, or keep it with +crdsmith:structType=granular")
		default:
			at.reportf("it went from atomic to granular. Its owner owns none of the fields inside until it applies again, " +
				"so others can change them without a conflict, and what it omits is not removed. " +
				"Have each owner apply its current value once before anything else changes")
		}
	},
}
