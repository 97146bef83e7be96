package ctools

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// Declaration holds the markers of a type or field.
type Declaration struct {
	Markers []Marker
	// Misfit is told that the marker at an index cannot be applied to the schema.
	Misfit func(index int, cause string, schema *apiextensionsv1.JSONSchemaProps)
	// Schemaless makes a field's schema come from its markers alone.
	Schemaless bool
	// Tentative is for a type with MarshalJSON. The parser first tries its markers
	// on an empty schema, to see whether they describe that encoding, and a marker
	// that does not fit there is no mistake.
	Tentative bool
}

// SetMarkers gives the parser the markers of a type that it knows, and of each of
// its fields.
func (p *SchemaParser) SetMarkers(t TypeName, ofType Declaration, ofFields []Declaration) {
	info := p.parser.Types[p.identOf(t)]
	info.Markers = p.bundle(ofType)
	for i, field := range ofFields {
		field.Markers = asOnField(field.Markers)
		info.Fields[i].Markers = p.bundle(field)
	}
}

// asOnField swaps the one value that controller-tools has another type for on a field.
func asOnField(all []Marker) []Marker {
	all = slices.Clone(all)
	for i, m := range all {
		if m.Name == crdmarkers.K8sEnumTag {
			all[i].Value = crdmarkers.K8sEnumField{}
		}
	}
	return all
}

// markerSet applies all schema markers of a declaration as one stand-in marker.
// controller-tools would apply them in map order and blame the field's line.
type markerSet struct {
	Declaration
	parser *crd.Parser
	// order holds the indexes of the markers to apply.
	order []int
}

// markerSetName is no name that a comment could have.
const markerSetName = "(all)"

func (p *SchemaParser) bundle(declaration Declaration) markers.MarkerValues {
	values := markers.MarkerValues{}
	set := markerSet{Declaration: declaration, parser: p.parser}
	for i, m := range declaration.Markers {
		value := m.Value
		if belongsInSet(value) {
			set.order = append(set.order, i)
			// The name stays, because the parser also asks which markers are present.
			value = struct{}{}
		}
		values[m.Name] = append(values[m.Name], value)
	}
	if len(set.order) > 0 {
		slices.SortStableFunc(set.order, func(a, b int) int {
			return cmp.Compare(priority(declaration.Markers[a]), priority(declaration.Markers[b]))
		})
		values[markerSetName] = []any{set}
	}
	if declaration.Schemaless {
		values[crdmarkers.SchemalessName] = []any{crdmarkers.Schemaless{}}
	}
	return values
}

func belongsInSet(value any) bool {
	switch value.(type) {
	case crdmarkers.AtLeastOneOf, crdmarkers.AtMostOneOf, crdmarkers.ExactlyOneOf:
		return false // the code for structs reads these itself, and applies them last
	case crd.SchemaMarker:
		return true
	}
	return false
}

func isAboutItems(m Marker) bool { return strings.HasPrefix(m.Name, crdmarkers.ValidationItemsPrefix) }

// afterAllOthers is more than any marker's own priority.
const afterAllOthers = 100

func priority(m Marker) crdmarkers.ApplyPriority {
	priority := crdmarkers.ApplyPriorityDefault
	if ordered, hasOwn := m.Value.(crdmarkers.ApplyPriorityMarker); hasOwn {
		priority = ordered.ApplyPriority()
	}
	if isAboutItems(m) {
		priority += afterAllOthers
	}
	return priority
}

// ApplyToSchema is called by the parser. It passes its errors to Misfit.
func (s markerSet) ApplyToSchema(ctx *crdmarkers.SchemaContext, schema *apiextensionsv1.JSONSchemaProps) error {
	if s.Tentative && schema.Type == "" && schema.Ref == nil {
		return nil
	}
	for _, index := range s.order {
		if err := s.apply(ctx, s.Markers[index], schema); err != nil {
			s.Misfit(index, strings.TrimSuffix(err.Error(), foundNoType), schema)
		}
	}
	return nil
}

func (s markerSet) apply(ctx *crdmarkers.SchemaContext, m Marker, schema *apiextensionsv1.JSONSchemaProps) error {
	if isAboutItems(m) {
		if schema.Type != "array" || schema.Items == nil || schema.Items.Schema == nil {
			return errors.New("it needs a slice that is written out, such as []string")
		}
		schema = schema.Items.Schema
	}
	marker := m.Value.(crd.SchemaMarker)
	err := marker.ApplyToSchema(ctx, schema)
	if err == nil || !isBareReference(schema) {
		return err
	}
	// The marker saw only a reference, such as to types.UID, and not its type.
	named := s.follow(ctx.Package, *schema.Ref)
	schema.Type, schema.XIntOrString = named.Type, named.XIntOrString
	return marker.ApplyToSchema(ctx, schema)
}

func isBareReference(schema *apiextensionsv1.JSONSchemaProps) bool {
	return schema.Type == "" && schema.Ref != nil
}

// follow returns the first schema along a chain of references that has a type.
func (s markerSet) follow(from *loader.Package, ref string) apiextensionsv1.JSONSchemaProps {
	name, path, _ := crd.RefParts(ref)
	if path != "" {
		from = from.Imports()[path]
	}
	schema := s.parser.Schemata[crd.TypeIdent{Package: from, Name: name}]
	if isBareReference(&schema) {
		return s.follow(from, *schema.Ref)
	}
	return schema
}
