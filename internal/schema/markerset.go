package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// markerSet applies all schema markers of a field or type as one marker.
// controller-tools would apply them in map order and blame the field's line.
type markerSet struct {
	*builder
	markers load.Markers
	// tentative sets are first tried on an empty schema, to see if they
	// describe a custom JSON encoding.
	tentative bool
}

func (b *builder) takeOverMarkers(t *load.Type) {
	info := b.parser.Types[identOf(t)]
	info.Markers = b.bundle(t.Markers, load.HasMethod(t.Go(), "MarshalJSON") && !hasOwnEncoding(t))
	for i, field := range t.Fields {
		info.Fields[i].Markers = b.bundle(field.Markers, false)
		if isSchemaless(field) {
			info.Fields[i].Markers[vocab.Schemaless] = []any{crdmarkers.Schemaless{}}
		}
	}
}

func (b *builder) bundle(all load.Markers, tentative bool) markers.MarkerValues {
	values := markers.MarkerValues{}
	set := markerSet{builder: b, tentative: tentative}
	for _, m := range all {
		value := m.Value
		// The struct's own code reads the OneOf markers, and applies them last.
		if _, editsSchema := value.(crd.SchemaMarker); editsSchema && !strings.HasSuffix(m.Name, "OneOf") {
			set.markers = append(set.markers, m)
			value = struct{}{} // it also checks which others are present
		}
		values[m.Name] = append(values[m.Name], value)
	}
	if len(set.markers) > 0 {
		slices.SortStableFunc(set.markers, func(x, y *load.Marker) int { return cmp.Compare(priority(x), priority(y)) })
		values[vocab.OwnPrefix] = []any{set}
	}
	return values
}

func isItemsMarker(m *load.Marker) bool {
	return strings.HasPrefix(m.Name, crdmarkers.ValidationItemsPrefix)
}

func priority(m *load.Marker) crdmarkers.ApplyPriority {
	priority := crdmarkers.ApplyPriorityDefault
	if ordered, ok := m.Value.(crdmarkers.ApplyPriorityMarker); ok {
		priority = ordered.ApplyPriority()
	}
	if isItemsMarker(m) {
		priority += 100
	}
	return priority
}

// ApplyToSchema reports its own errors, at the marker's line.
func (s markerSet) ApplyToSchema(ctx *crdmarkers.SchemaContext, schema *apiextensionsv1.JSONSchemaProps) error {
	if s.tentative && schema.Type == "" && schema.Ref == nil {
		return nil
	}
	for _, m := range s.markers {
		if err := s.apply(ctx, m, schema); err != nil {
			cause := strings.TrimSuffix(err.Error(), ", found ") // an int-or-string has no type to name
			s.report.Addf(diag.InvalidMarker, m.Pos, "%s does not fit here: %s; %s", m.Text, cause, wayOut(m, schema))
		}
	}
	return nil
}

func (s markerSet) apply(ctx *crdmarkers.SchemaContext, m *load.Marker, schema *apiextensionsv1.JSONSchemaProps) error {
	if isItemsMarker(m) {
		if schema.Type != "array" || schema.Items == nil || schema.Items.Schema == nil {
			return fmt.Errorf("it needs a slice that is written out, such as []string")
		}
		schema = schema.Items.Schema
	}
	marker := m.Value.(crd.SchemaMarker)
	err := marker.ApplyToSchema(ctx, schema)
	if err != nil && schema.Type == "" && schema.Ref != nil {
		// The marker saw only a reference, such as to types.UID.
		named := s.follow(ctx.Package, *schema.Ref)
		schema.Type, schema.XIntOrString = named.Type, named.XIntOrString
		err = marker.ApplyToSchema(ctx, schema)
	}
	return err
}

// follow returns the first schema along a chain of references that has a type.
func (b *builder) follow(from *loader.Package, ref string) apiextensionsv1.JSONSchemaProps {
	name, path, _ := crd.RefParts(ref)
	if path != "" {
		from = from.Imports()[path]
	}
	schema := b.parser.Schemata[crd.TypeIdent{Package: from, Name: name}]
	if schema.Type == "" && schema.Ref != nil {
		return b.follow(from, *schema.Ref)
	}
	return schema
}

func wayOut(m *load.Marker, schema *apiextensionsv1.JSONSchemaProps) string {
	switch {
	case schema.Type == "array" && m.Name == "structType":
		return "use +crdsmith:structType for the elements"
	case schema.Type == "array" && strings.HasPrefix(m.Name, vocab.Validation) && !isItemsMarker(m):
		return "for the elements, write +" + crdmarkers.ValidationItemsPrefix + strings.TrimPrefix(m.Text, "+"+vocab.Validation)
	case schema.Type == "array" && strings.HasSuffix(m.Name, "listMapKey"):
		return "add +listType=map"
	}
	return "correct or remove the marker, or change the type"
}
