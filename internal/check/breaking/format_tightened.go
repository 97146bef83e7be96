package breaking

import "slices"

var formatTightened = rule{
	Rule: change("format-tightened", breaksClients, "a format is new or narrower."),
	schema: func(at place, old, current side) {
		before, after := old.demands.formats, current.demands.formats
		added := addedFormats(old, current)
		for _, format := range added {
			at.reportf("it must now have the format %s, so values that were valid get 422; remove the format", format)
		}
		isReliedOn := func(format string) bool {
			isThisOne := func(decoded string) bool { return normalFormat(decoded) == format }
			return slices.ContainsFunc(decodedFormats, isThisOne) && !current.demands.meetsFormat(format)
		}
		removed := slices.DeleteFunc(without(before, after), isReliedOn)
		if len(added) == 0 && len(removed) > 0 && !at.node.RetypesRules() {
			at.safef("it need no longer have the format %s", removed[0])
		}
	},
}

func addedFormats(old, current side) []string {
	return slices.DeleteFunc(without(current.demands.formats, old.demands.formats), old.demands.meetsFormat)
}
