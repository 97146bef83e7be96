package breaking

var versionRemoved = rule{
	Rule: change("version-removed", breaksClients, "a version is gone."),
	spec: func(at place, old, current spec) {
		for _, before := range old.Versions {
			if FindVersion(current, before.Name) == nil {
				at.inVersion(before.Name).reportf("the version is gone, so its clients get 404, " +
					"the server refuses the update while status.storedVersions lists it, " +
					"and while an object's managedFields name it, every apply to that object fails and a patch erases all ownership; " +
					"in each cluster, first run crdsmith migrate and then crdsmith preflight, as docs/guides/retire-a-version.md shows")
			}
		}
		for _, after := range current.Versions {
			if FindVersion(old, after.Name) == nil {
				at.inVersion(after.Name).safef("the version is new")
			}
		}
	},
}
