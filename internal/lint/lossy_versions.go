package lint

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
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
	refutes: func(o *Outcome) bool { return o.Listing.Module.HasSource(conversionWebhook.Match) },
}

func checkServedVersions(r reporter, sources *Sources, crd *schema.CRD) {
	stored := crd.Main()
	for _, v := range crd.Versions {
		if v == stored || !v.Spec().Served || !v.Type.Package.Owned || !stored.Spec().Storage {
			continue
		}
		difference := cmp.Or(firstLoss(stored, v), firstLoss(v, stored))
		if difference != "" && !mayConvert(sources, crd) {
			r.reportf(v.Type.Pos, "%s, and with no conversion the server only relabels objects and prunes them; "+
				"mark one version +crdsmith:conversion:hub, make the versions agree, "+
				"or mark this one +kubebuilder:unservedversion", difference)
		}
	}
}

// firstLoss describes a field of one version that does not survive the other, or returns "".
func firstLoss(from, to *schema.Version) string {
	var search func(a, b *schema.Node) string
	search = func(a, b *schema.Node) string {
		if a.Schema.Type != b.Schema.Type && a.Schema.Type != "" && b.Schema.Type != "" {
			return fmt.Sprintf("%s is %s in %s and %s in %s", a.Path(), a.Describe(), from.Name, b.Describe(), to.Name)
		}
		for _, child := range a.Children {
			counterpart, rest := b.Descend([]string{child.Name})
			if len(rest) > 0 && !b.PreservesUnknown() {
				return fmt.Sprintf("%s is in %s and not in %s", child.Path(), from.Name, to.Name)
			}
			if len(rest) == 0 {
				if loss := search(child, counterpart); loss != "" {
					return loss
				}
			}
		}
		return ""
	}
	return search(from.Root, to.Root)
}

// mayConvert looks for any sign of conversion, since spec.conversion is usually patched in later.
func mayConvert(sources *Sources, crd *schema.CRD) bool {
	kind := crd.Object.Spec.Names.Kind
	if crd.Object.Spec.Conversion != nil || crd.HasConversionCode() {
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
