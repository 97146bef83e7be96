package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var scaleUnset = rule{
	Rule: mistake("scale-unset", diag.Warning,
		"The replicas field is optional and has no default, so reading the scale can fail with 500."),
	version: func(r reporter, v *schema.Version) {
		if v.Scale == nil || v.Scale.Replicas == nil {
			return
		}
		if n := v.Scale.Replicas; !n.IsRequired() && n.Schema.Default == nil {
			r.unlessFilled(v.CRD, n).reportf(v.Scale.Marker.Pos,
				"%s is optional and has no default, so reading the scale fails with 500 while it is unset, "+
					"also for an autoscaler; add +kubebuilder:default to the field, or require it", n.Path())
		}
	},
}
