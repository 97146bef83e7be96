package breaking

import "strings"

var statusRemoved = rule{
	Rule: change("status-removed", needsRollout, "the status subresource is gone."),
	version: func(at place, old, current version) {
		if !hasStatus(old) || hasStatus(current) {
			return
		}
		plural, _, _ := strings.Cut(at.name, ".")
		at.reportf("the status subresource is gone. "+
			"Running clients get 404 from UpdateStatus as if the object were deleted, "+
			"any Update overwrites status, and status raises generation. "+
			"First ship clients built with +crdsmith:status:rollout, with RBAC for get and patch on %s; then this CRD",
			plural)
	},
}
