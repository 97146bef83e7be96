package breaking

var storageVersionChanged = rule{
	Rule: change("storage-version-changed", needsRollout, "another version is stored."),
	spec: func(at place, old, current spec) {
		before, after := StoredVersion(old), StoredVersion(current)
		if before == "" || after == "" || before == after {
			return
		}
		at.inVersion(after).reportf("it is stored instead of %[1]s; objects stay in %[1]s until they are written, "+
			"and once one is, the server refuses a rollback to a CRD without %[2]s. "+
			"Serve %[2]s for a release first. Run crdsmith preflight before this release and crdsmith migrate after it, as docs/guides/retire-a-version.md shows",
			before, after)
	},
}

// StoredVersion returns the name of the version in which the server stores new objects.
func StoredVersion(s spec) string {
	for _, v := range s.Versions {
		if v.Storage {
			return v.Name
		}
	}
	return ""
}
