package schema

import (
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

func (b *builder) applyStatus(v *Version) {
	hasField := slices.ContainsFunc(b.types.Declared(v.Type).Properties(), func(p wire.Property) bool { return p.Name() == "status" })
	needsField := v.Type.Markers.First(markers.StatusRollout)
	wanted := hasField && v.Type.Markers.Has(markers.Resource)
	for _, m := range v.Type.Markers.All(markers.Resource) {
		switch status := m.Value.(markers.ResourceValue).Status; {
		case status == nil:
		case *status:
			needsField = m
		default:
			wanted = false
			if upstream := v.Type.Markers.First(markers.StatusSubresource); upstream != nil {
				b.report.Add(m.Contradicts(upstream))
			}
		}
	}
	if needsField != nil && !hasField {
		b.report.Addf(diag.OwnMarker, needsField.Pos,
			"%s: %s has no status; add a field tagged `json:\"status,omitempty\"`", needsField.Text, v.Type.Name)
	}
	if wanted {
		v.subresources().Status = &apiextensionsv1.CustomResourceSubresourceStatus{}
	}
}
