package lint

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var accidentalKind = rule{
	Rule: mistake("accidental-kind", diag.Warning,
		"A helper or List type becomes a CRD, only because it embeds TypeMeta and ObjectMeta."),
	version: func(r reporter, v *schema.Version) {
		t := v.Type
		itemKind, isNamedList := strings.CutSuffix(t.Name, "List")
		isMeantAsKind := slices.ContainsFunc(t.Markers, func(m *load.Marker) bool {
			return m.Def.NeedsKind || m.Def == markers.Genclient || m.Def == markers.Resource
		})
		switch {
		case isMeantAsKind || !t.IsKind() || t.Package.Declared[t.Name+"List"]:
		case isNamedList && t.Package.Type(itemKind) != nil && v.Root.Child("items") != nil:
			r.reportf(t.Pos, "%s gets a CRD of its own, because it embeds metav1.ObjectMeta; embed metav1.ListMeta", t.Name)
		case !model.IsObject(t) && slices.ContainsFunc(t.Package.Types, isObjectKind):
			r.reportf(t.Pos, "%s gets a CRD, because it embeds metav1.TypeMeta and metav1.ObjectMeta; "+
				"mark it +kubebuilder:skipversion, or +kubebuilder:object:root=true if it is a kind", t.Name)
		}
	},
}

// isObjectKind reports whether a type is a kind that is marked as an object. If a package has such a kind, its
// unmarked types are probably not meant as kinds.
func isObjectKind(t *load.Type) bool { return t.IsKind() && model.IsObject(t) }
