package breaking

var scalePathsChanged = rule{
	Rule: change("scale-paths-changed", breaksClients, "the scale subresource reads or writes other fields."),
	version: func(at place, old, current version) {
		before, after := orZero(old.Subresources).Scale, orZero(current.Subresources).Scale
		if before == nil || after == nil {
			return
		}
		compareScalePath(at, before.SpecReplicasPath, after.SpecReplicasPath)
		compareScalePath(at, before.StatusReplicasPath, after.StatusReplicasPath)
		oldSelector, selector := orZero(before.LabelSelectorPath), orZero(after.LabelSelectorPath)
		if oldSelector == "" && selector != "" {
			at.safef("the scale now has a selector")
			return
		}
		compareScalePath(at, oldSelector, selector)
	},
}

func compareScalePath(at place, old, current string) {
	if old != current {
		at.reportf("the scale no longer uses %s (now %q), so autoscalers and running controllers look at different fields; "+
			"keep the path", old, current)
	}
}
