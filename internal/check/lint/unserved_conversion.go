package lint

import (
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var unservedConversion = rule{
	Rule: mistake("unserved-conversion", diag.Warning,
		"The module serves `conversion.Handler()`, which cannot convert one of the kinds, because that kind has no hub."),
	program: func(r reporter, sources *Sources) {
		if !slices.ContainsFunc(sources.CRDs, func(crd *schema.CRD) bool { return crd.Hub() != nil }) {
			return
		}
		for _, crd := range sources.CRDs {
			if convertsWithoutHub(crd) {
				finding := r.findingf(crd.Main().Type.Pos, "conversion.Handler() cannot convert a %s, so no list of those would work in another version; "+
					"mark one version +crdsmith:conversion:hub, or pass such kinds on to another handler", crd.Main().Type.Name)
				finding.Detail = registration(crd, sources)
				r.list.Add(finding)
			}
		}
	},
	refutes: func(module load.Module) bool { return !module.HasSource(callsHandler("Handler")) },
}

func convertsWithoutHub(crd *schema.CRD) bool {
	hasWebhook := crd.Object.Spec.Conversion != nil || crd.HasConversionCode()
	return crd.Origin == schema.FromMarkers && len(crd.Versions) > 1 && crd.Hub() == nil && hasWebhook
}

// registration returns the line that has controller-runtime serve the conversion of every kind.
func registration(crd *schema.CRD, sources *Sources) string {
	handler := "conversion.Handler()"
	if slices.ContainsFunc(sources.CRDs, convertsWithoutHub) {
		handler = "conversion.HandlerOr(ctrlconversion.NewWebhookHandler(mgr.GetScheme(), mgr.GetConverterRegistry()))"
	}
	return fmt.Sprintf("mgr.GetWebhookServer().Register(%q, %s) // import %q", webhookPath(crd), handler, sources.HandlerPath)
}

func webhookPath(crd *schema.CRD) string {
	if conversion := crd.Object.Spec.Conversion; conversion != nil && conversion.Webhook != nil {
		if config := conversion.Webhook.ClientConfig; config != nil && config.Service != nil && config.Service.Path != nil {
			return *config.Service.Path
		}
	}
	return "/convert"
}
