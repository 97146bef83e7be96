package schema

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	kubejson "sigs.k8s.io/json"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The markers of an imported kind describe a CRD that exists already, and that is someone else's. So the
// project's settings must not change that CRD, and its oddities are no mistakes of the user's.

// forImported returns the options for imported kinds. Only an override that names such a kind applies to it.
func (o Options) forImported() Options {
	isForAnyKind := func(entry Override) bool { return strings.Contains(entry.Kind, "*") }
	return Options{
		AllowDangerousTypes: true,
		EmbeddedObjectMeta:  true,
		OmitToolVersion:     o.OmitToolVersion,
		Overrides:           slices.DeleteFunc(slices.Clone(o.Overrides), isForAnyKind),
	}
}

// OfImportedType returns the schema that a type has as a field of an imported kind, or nil if it has none.
func OfImportedType(prog *load.Program, declaration *load.Type) *Node {
	b := newBuilder(prog, Options{}.forImported())
	return b.treeOf(declaration)
}

// applyImported lays the argument spec of +crdsmith:imported over a CRD.
func (b *builder) applyImported(c *CRD) {
	for _, m := range c.Markers().All(markers.Imported) {
		spec := cmp.Or(m.Value.(markers.ImportedValue).Spec, "{}")
		unknown, err := kubejson.UnmarshalStrict([]byte(spec), &c.Object.Spec)
		if err = cmp.Or(err, errors.Join(unknown...)); err != nil {
			b.report.Addf(diag.OwnMarker, m.Pos, "+%s: spec is no part of a CRD's spec (%v); import the CRD again", m.Def.Name, err)
		}
	}
}

// checkEmbedding refuses a struct that would get the JSON methods of an imported one, and so lose its other fields.
func (s *site) checkEmbedding(field *wire.Field) {
	isPromoted := field.Embedded && field.Type.Pointee().HasExtra() && !s.owner.Declaration.Package.Declared[s.owner.Declaration.Name+".MarshalJSON"]
	if isPromoted && len(s.owner.Fields()) > 1 {
		s.fail(diag.UnsupportedType, "%s has JSON methods, which would write only its own fields for all of %s; give the field a name in Go and in JSON",
			field.Name, s.owner.Declaration.Name)
	}
}

// isImported reports whether crdsmith import has written the override. Such an override may state what
// would be a slip elsewhere, such as a maxLength for a number, since the original CRD does.
func (o *fieldOverrides) isImported() bool {
	return o.marker.Comment != nil && o.marker.Package.HasImportedKinds
}
