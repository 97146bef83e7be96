package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

var noConversionWebhook = rule{
	Rule: mistake("no-conversion-webhook", diag.Warning,
		"A kind has a hub and versions that differ, but its CRD does not tell the server to convert."),
	version: func(r reporter, v *schema.Version) {
		hub, stored := v.CRD.Hub(), v.CRD.Main()
		if hub == nil || v.CRD.Object.Spec.Conversion != nil || !v.Spec().Served || !hub.Type.Package.Owned {
			return
		}
		if schema.LossBetween(stored, v) != "" {
			r.reportf(hub.Type.Markers.First(markers.ConversionHub).Pos,
				"the CRD of %s has no spec.conversion, so the server would prune its objects instead of converting them; "+
					"set conversion-webhook in crdsmith.yaml, or turn this rule off if a patch or chart adds it", hub.Type.Name)
		}
	},
}
