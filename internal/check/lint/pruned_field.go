package lint

import (
	"cmp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var prunedField = rule{
	Rule: mistake("pruned-field", diag.Warning, "A Go field is not in the schema of its kind's CRD from `existing-crds`."),
	program: func(r reporter, sources *Sources) {
		for _, crd := range sources.CRDs {
			for _, v := range crd.Versions {
				if v.InGo != nil && v.Root != nil && isLinted(v.Type.Package) && !crd.Object.Spec.PreserveUnknownFields {
					checkKept(r, crd, v.InGo, v.Root)
				}
			}
		}
	},
}

// checkKept follows a Go type and a file's schema down together, as the server's
// pruning does.
func checkKept(r reporter, crd *schema.CRD, inGo, inFile *schema.Node) {
	isResource := inFile.Parent == nil || inFile.Schema.XEmbeddedResource
	for _, field := range inGo.Children {
		counterpart := cmp.Or(inFile.Child(field.Name), inFile.Child(schema.Element))
		switch {
		case isResource && slices.Contains([]string{"apiVersion", "kind", "metadata"}, field.Name):
		case counterpart == nil && inFile.KeepsUnnamed():
		case counterpart == nil && !field.IsProperty() && len(inFile.Children) > 0:
			// A map whose keys the CRD lists.
		case counterpart == nil, isFreeForm(field) && counterpart.IsHollow():
			r.causedAt(field.Pos()).reportf(field.Pos(), "the server prunes %s of %s, which the CRD at %s does not describe; add it there",
				field.Path(), crd.Object.Spec.Names.Kind, diag.Nearby(field.Pos(), crd.File))
		default:
			checkKept(r, crd, field, counterpart)
		}
	}
}

// isFreeForm reports whether a Go node has content that its own schema does not name.
func isFreeForm(n *schema.Node) bool {
	isMetadata := len(n.Types) > 0 && n.Types[len(n.Types)-1].Is(load.MetaV1, "ObjectMeta")
	return len(n.Children) == 0 && (isMetadata || n.PreservesUnknown())
}
