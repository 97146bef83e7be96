package breaking

import "strings"

var enumTightened = rule{
	Rule: change("enum-tightened", breaksClients, "an enum is new, or has lost values."),
	schema: func(at place, old, current side) {
		before, after := old.demands.enum, current.demands.enum
		lost, gained := without(before, after), without(after, before)
		switch {
		case before == nil && after != nil:
			at.reportf("only %s are allowed now, so values that were valid get 422; remove the enum",
				strings.Join(after, ", "))
		case before != nil && after == nil:
			at.safef("the enum is gone")
		case len(lost) > 0:
			at.reportf("the enum has lost %s, so values that were valid get 422; keep the values",
				strings.Join(lost, ", "))
		case len(gained) > 0:
			at.safef("the enum has gained %s", strings.Join(gained, ", "))
		}
	},
}
