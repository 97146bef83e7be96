package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var missingGroup = rule{
	Rule: mistake("missing-group", diag.Error,
		"A kind is in a package without `+groupName`, so it gets no CRD. Only a warning for a type without CRD markers."),
	program: func(r reporter, sources *Sources) {
		for _, p := range sources.Program.Roots {
			if !p.Markers.Has(markers.GroupName) && schema.MayHoldCRDs(p) {
				checkGroupless(r, p, sources.Purpose)
			}
		}
	},
}

func checkGroupless(r reporter, p *load.Package, purpose schema.Purpose) {
	for _, t := range p.Types {
		if !t.IsKind() {
			continue
		}
		finding := r.findingf(t.Pos,
			"kind %s gets no CRD because its package has no API group; "+
				"add // +groupName=example.com above the package clause", t.Name)
		meansACRD := t.Markers.Has(
			markers.Resource, markers.KubebuilderResource, markers.StatusSubresource, markers.ScaleSubresource)
		switch {
		case meansACRD:
			r.list.Add(purpose.Weigh(finding)...)
		case t.Markers.Has(markers.ObjectRoot, markers.Genclient):
			r.list.Add(purpose.Weigh(finding.AsWarning())...)
		}
	}
}
