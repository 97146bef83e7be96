package lint

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var lossyVersions = rule{
	Rule: mistake("lossy-versions", diag.Warning,
		"The served versions of a kind have different fields, and the module has no conversion code for it."),
	program: func(r reporter, sources *Sources) {
		for _, crd := range sources.CRDs {
			if sources.Purpose == schema.ForManifests && crd.Origin == schema.FromMarkers && crd.Complete() {
				checkServedVersions(r, sources, crd)
			}
		}
	},
	// A webhook's package needs no markers, and is then not loaded.
	// The generated handler is no such sign, since it converts only the kinds that have a hub.
	refutes: func(module load.Module) bool {
		return module.HasSource(func(source []byte) bool {
			return conversionWebhook.Match(source) && !bytes.Contains(source, []byte(load.OwnHeader))
		})
	},
}

func checkServedVersions(r reporter, sources *Sources, crd *schema.CRD) {
	stored := crd.Main()
	for _, v := range crd.Versions {
		if v == stored || !v.Spec().Served || !v.Type.Package.Owned || !stored.Spec().Storage {
			continue
		}
		difference := schema.LossBetween(stored, v)
		if difference != "" && !mayConvert(sources, crd) {
			effect := "with no conversion the server only relabels objects and prunes them"
			if crd.Object.Spec.Conversion != nil {
				effect = "the module has no code for the conversion webhook to convert them with"
			}
			r.reportf(v.Type.Pos, "%s, and %s; "+
				"mark one version +crdsmith:conversion:hub, make the versions agree, "+
				"or mark this one +kubebuilder:unservedversion", difference, effect)
		}
	}
}

// mayConvert looks for any sign of conversion, since spec.conversion is usually patched in later.
func mayConvert(sources *Sources, crd *schema.CRD) bool {
	kind := crd.Object.Spec.Names.Kind
	if crd.HasConversionCode() {
		return true
	}
	for _, p := range sources.Program.Roots {
		for name := range p.Declared {
			isAboutKind := strings.Contains(name, kind) && strings.Contains(strings.ToLower(name), "conver")
			if isAboutKind || name == kind+".Hub" {
				return true
			}
		}
	}
	return false
}

// conversionWebhook matches the protocol's types, and the import of a framework's handler.
var conversionWebhook = regexp.MustCompile(`ConversionRe(view|quest)\b|/webhook/(\w+/)?conversion"`)
