package breaking

import "strings"

var statusAdded = rule{
	Rule: change("status-added", needsRollout, "the status subresource is new."),
	version: func(at place, old, current version) {
		if hasStatus(old) || !hasStatus(current) {
			return
		}
		plural, group, _ := strings.Cut(at.name, ".")
		at.reportf("the status subresource is new. "+
			"Running clients that write status through Create, Update or Patch get 200 and lose it, "+
			"and status no longer raises generation. "+
			"First ship clients built with +crdsmith:status:rollout that use UpdateStatus and CreateWithStatus, "+
			"and +kubebuilder:rbac:groups=%s,resources=%s/status,verbs=get;update;patch; then this CRD",
			group, plural)
	},
}

func hasStatus(v version) bool { return orZero(v.Subresources).Status != nil }
