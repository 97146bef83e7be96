package breaking

var formatTightened = rule{
	Rule: change("format-tightened", breaksClients, "a format is new or narrower."),
	schema: func(at place, old, current side) {
		before, after := old.demands.formats, current.demands.formats
		added := without(after, before)
		for _, format := range added {
			at.reportf("it must now have the format %s, %s; remove the format", format, refusedNow)
		}
		if len(added) == 0 && len(without(before, after)) > 0 {
			at.safef("it need no longer have the format %s", before[0])
		}
	},
}
