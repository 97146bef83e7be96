package breaking

import (
	"cmp"
	"slices"
	"strings"
)

var listTypeChanged = rule{
	Rule: change("list-type-changed", needsRollout, "a list's type or keys changed."),
	schema: func(at place, old, current side) {
		switch before, after := describeListType(old), describeListType(current); {
		case before == after:
		case after == "atomic":
			at.reportf("the list went from %s to atomic. "+
				"Managers that share it get 409, and one that forces deletes the others' items. "+
				"First make one manager apply all of it", before)
		default:
			at.reportf("the list went from %s to %s. Duplicate items are refused, "+
				"and a manager owns none of the items until it applies again, so those that it omits stay. "+
				"First remove duplicates, then have each owner apply its current value once", before, after)
		}
	},
}

func describeListType(s side) string {
	if keys := slices.Sorted(slices.Values(s.XListMapKeys)); len(keys) > 0 {
		return "map by " + strings.Join(keys, " and ")
	}
	return cmp.Or(orZero(s.XListType), "atomic")
}
