package lint

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var nameTaken = rule{
	Rule: mistake("name-taken", diag.Warning,
		"Two CRDs of a group share a plural, singular or short name, so the server never serves the second. "+
			"Or a short name is its own kind's plural or singular."),
	program: func(r reporter, sources *Sources) {
		type name struct{ group, text string }
		owners := map[name][]*schema.CRD{}
		for _, crd := range sources.CRDs {
			checkOwnShortNames(r, crd)
			for _, text := range resourceNames(crd) {
				key := name{crd.Object.Spec.Group, text}
				owners[key] = append(owners[key], crd)
			}
		}
		for key, crds := range owners {
			for _, crd := range crds[1:] {
				reportTakenName(r, key.text, crds[0], crd)
			}
		}
	},
}

// namesMarker returns the last marker that sets a CRD's names or scope, or nil.
func namesMarker(crd *schema.CRD) *load.Marker {
	return crd.Markers().Last(markers.KubebuilderResource, markers.Resource)
}

func checkOwnShortNames(r reporter, crd *schema.CRD) {
	names := crd.Object.Spec.Names
	m := namesMarker(crd)
	for _, name := range names.ShortNames {
		if m != nil && isLinted(m.Package) && crd.Origin == schema.FromMarkers && (name == names.Plural || name == names.Singular) {
			r.reportf(m.Pos, "the short name %q is the plural or singular of %s already; remove it, or choose a shorter one", name, names.Kind)
		}
	}
}

// resourceNames returns a CRD's plural, singular and short names, which must be unique in its group. A CRD that is
// only assumed has none.
func resourceNames(crd *schema.CRD) []string {
	if crd.Origin == schema.Assumed {
		return nil
	}
	names := crd.Object.Spec.Names
	all := append([]string{names.Plural, names.Singular}, names.ShortNames...)
	return sets.List(sets.New(all...))
}

func reportTakenName(r reporter, name string, other, crd *schema.CRD) {
	// Two CRDs with one plural need the same file, which is refused.
	if crd.Object.Name == other.Object.Name {
		return
	}
	if !slices.Contains(crd.Object.Spec.Names.ShortNames, name) {
		crd, other = other, crd
	}
	pos := crd.Main().Type.Pos
	if m := namesMarker(crd); m != nil {
		pos = m.Pos
	}
	if crd.Main().Type.Package.Owned {
		r.reportf(pos, "%q is a name of both %s and %s, so the server never serves the one that is installed later; "+
			"choose another", name, crd.Object.Spec.Names.Kind, other.Object.Spec.Names.Kind)
	}
}
