package breaking

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var scaleAdded = rule{
	Rule: change("scale-added", needsRollout, "the scale subresource is new, and stored replicas may be negative."),
	version: func(at place, old, current version) {
		scale := orZero(current.Subresources).Scale
		if scale == nil || orZero(old.Subresources).Scale != nil {
			return
		}
		replicas := nodeOf(old, current)
		replicas.Steps = strings.Split(strings.TrimPrefix(scale.SpecReplicasPath, "."), ".")
		if replicas.Holds(apiextensionsv1.ValidationRule{Rule: "self >= 0"}) {
			at.safef("the scale subresource is new")
			return
		}
		at.reportf("the scale subresource is new, and %s could be negative until now. "+
			"Every write to such an object gets 422, even of a label or a finalizer. "+
			"First correct the stored objects that have a negative value", scale.SpecReplicasPath)
	},
}
