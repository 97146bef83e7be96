package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// The server installs a CRD with a wrong path, and then loses the writes.
var scalePath = rule{
	Rule: mistake("scale-path", diag.Error,
		"A path of the scale subresource names no field, or a field of the wrong type."),
	program: func(r reporter, sources *Sources) {
		for _, crd := range sources.CRDs {
			for _, v := range crd.Versions {
				checkScalePaths(r, v, sources.Purpose)
			}
		}
	},
}

func checkScalePaths(r reporter, v *schema.Version, purpose schema.Purpose) {
	if v.Scale == nil || v.CRD.Origin == schema.Imported {
		return
	}
	for _, path := range v.Scale.Written {
		if _, err := path.Find(v.Root); err != nil {
			r.list.Add(purpose.Weigh(r.findingf(v.Scale.Marker.Pos, "%v", err))...)
		}
	}
}
