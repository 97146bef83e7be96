package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var badVersions = rule{
	Rule: diag.Rule{
		ID: "bad-versions", Severity: diag.Error, Class: diag.Refusal,
		Help: "A kind has no storage version, no served version, or one version twice.",
	},
	program: func(r reporter, sources *Sources) {
		// Each version's client works whatever the CRD makes of them.
		if sources.Purpose < schema.ForManifests {
			return
		}
		for _, crd := range sources.CRDs {
			if crd.Origin == schema.FromMarkers || crd.Origin == schema.Imported {
				checkVersions(r, crd)
			}
		}
	},
}

func checkVersions(r reporter, crd *schema.CRD) {
	kind := crd.Main().Type
	var names []string
	var isStored, isServed bool
	for i, v := range crd.Versions {
		if i > 0 && crd.Versions[i-1].Name == v.Name {
			r.reportf(v.Type.Pos,
				"version %s of %s is also declared at %s; give one package another +versionName or +groupName",
				v.Name, kind.Name, diag.Nearby(v.Type.Pos, crd.Versions[i-1].Type.Pos))
			return
		}
		names = append(names, v.Name)
		isStored = isStored || v.Spec().Storage
		isServed = isServed || v.Spec().Served
	}
	switch {
	case !isStored:
		r.reportf(kind.Pos, "%s has versions %s, and none is stored; mark one +kubebuilder:storageversion",
			kind.Name, strings.Join(names, ", "))
	case !isServed && crd.Origin != schema.Imported:
		r.reportf(kind.Pos, "no version of %s is served; remove a +kubebuilder:unservedversion", kind.Name)
	}
}
