package breaking

var versionUnserved = rule{
	Rule: change("version-unserved", breaksClients, "a version is no longer served."),
	spec: func(at place, old, current spec) {
		for _, before := range old.Versions {
			switch after := FindVersion(current, before.Name); {
			case after == nil:
			case before.Served && !after.Served:
				at.inVersion(before.Name).reportf(
					"the version is no longer served, so its clients get 404; move them to another version first. " +
						"Before the version goes for good, run crdsmith migrate and then crdsmith preflight, as docs/guides/retire-a-version.md shows")
			case after.Served && !before.Served:
				at.inVersion(before.Name).safef("the version is now served")
			}
		}
	},
}
