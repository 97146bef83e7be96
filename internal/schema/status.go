package schema

import (
	"go/ast"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// deepestInlining bounds the search for a field, since a struct may inline itself.
const deepestInlining = 8

// hasStatusField reports whether a type has status in its JSON.
func (b *builder) hasStatusField(t *load.Type, depth int) bool {
	return slices.ContainsFunc(b.prog.Struct(t).Fields, func(field *load.Field) bool {
		held := field.Node.Type
		if pointer, isPointer := held.(*ast.StarExpr); isPointer {
			held = pointer.X
		}
		inner := b.prog.Resolve(field.Owner.Package, held)
		if field.JSON.Inline() && inner != nil && depth < deepestInlining {
			return b.hasStatusField(inner, depth+1)
		}
		return field.JSON.Name == "status"
	})
}

func (b *builder) applyStatus(v *Version) {
	hasField := b.hasStatusField(v.Type, 0)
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
