package schema

import (
	"go/ast"
	"go/types"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// hasOwnEncoding mirrors when controller-tools ignores a type's declaration.
func hasOwnEncoding(t *load.Type) bool {
	if load.HasMethod(t.Go(), "MarshalJSON") {
		return t.Markers.Has(markers.SchemaType, markers.ConstantsEnum)
	}
	return load.HasMethod(t.Go(), "MarshalText")
}

func (b *builder) ignores(field *load.Field) bool {
	return b.options.IgnoreUnexportedFields && !field.Embedded && !ast.IsExported(field.Name)
}

// isSchemaless also covers a typed map with integer keys: controller-gen
// reports it, but writes the CRD from the field's markers alone, and projects
// ship that CRD.
func isSchemaless(field *load.Field) bool {
	if field.Markers.Has(markers.Schemaless) {
		return true
	}
	literal, isMap := field.Node.Type.(*ast.MapType)
	if !isMap || !field.Markers.Has(markers.SchemaType) {
		return false
	}
	key := field.Owner.Package.TypeOf(literal.Key)
	return hasInfo(key, types.IsInteger) && !load.HasMethod(key, "MarshalText")
}

func hasInfo(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// leavesOut reports whether a field has no place in the schema.
func (b *builder) leavesOut(field *load.Field) bool { return field.JSON.Omitted() || b.ignores(field) }
