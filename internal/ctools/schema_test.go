package ctools

import (
	"go/ast"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

const validation = "+kubebuilder:validation:"

func TestAdaptedTypes(t *testing.T) {
	const (
		mapSchema  = `{"type":"object","additionalProperties":{"type":"string"}}`
		sizeSchema = `{"type":"integer","format":"int32"}`
	)
	key := func(d driven, p *SchemaParser) { p.AdaptMapKey(d.api, d.fieldType().(*ast.MapType).Key) }
	local := func(d driven, p *SchemaParser) { p.AdaptName(d.api, d.fieldType(), d.api, false) }
	imported := func(d driven, p *SchemaParser) { p.AdaptName(d.api, d.fieldType(), d.shared, false) }
	encoded := func(d driven, p *SchemaParser) { p.AdaptName(d.api, d.fieldType(), d.shared, true) }
	for _, c := range []struct {
		name, declarations, fieldType string
		adapt                         func(driven, *SchemaParser)
		raw, want                     string
	}{
		{"integer key", "", "map[int32]string", key, "map keys must be strings", mapSchema},
		{"alias as key", "type Key = string", "map[Key]string", key, "map keys must be strings", mapSchema},
		{"alias of a map", "type Labels = map[string]string", "Labels", local, "unsupported type", mapSchema},
		{"alias of an imported scalar", importShared + "type N = shared.Size", "N", local, "panic", sizeSchema},
		{"dot import", `import . "` + sharedPath + `"`, "Size", imported, "panic", sizeSchema},
		{"slice that is text", importShared, "shared.IP", encoded, "conflicting types", `{"type":"string"}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := moduleWith(t, c.declarations, c.fieldType)
			testmodule.Contains(t, "without the trick", rawSchema(t, loadRaw(t, dir)), c.raw)
			d := drive(t, dir)
			testmodule.Equal(t, "with it", d.schema(t, func(p *SchemaParser) { c.adapt(d, p) }), c.want)
		})
	}
}

func TestFlattenTurnsAPanicIntoAnError(t *testing.T) {
	d := drive(t, moduleWith(t, importShared+"type N = shared.Size", "N"))
	testmodule.Contains(t, "unadapted alias", d.schema(t, func(*SchemaParser) {}), "error: runtime error")
}

// misfit is what a Declaration is told.
type misfit struct {
	index int
	cause string
}

func (d driven) schemaWithMarkers(t *testing.T, texts ...string) (schema string, misfits []misfit) {
	field := Declaration{
		Markers: parseMarkers(t, texts...),
		Misfit: func(index int, cause string, _ *apiextensionsv1.JSONSchemaProps) {
			misfits = append(misfits, misfit{index, cause})
		},
	}
	schema = d.schema(t, func(p *SchemaParser) { p.SetMarkers(d.root(), Declaration{}, []Declaration{field}) })
	return schema, misfits
}

func TestMarkersApplyInTheOrderGiven(t *testing.T) {
	rivals := []string{validation + "Minimum=1", "+k8s:minimum=2"}
	dir := moduleWith(t, "", "int", rivals...)
	raw, d := loadRaw(t, dir), drive(t, dir)
	rawOutcomes, outcomes := map[string]bool{}, map[string]bool{}
	// A small map starts at its second entry one time in eight.
	for range 200 {
		rawOutcomes[rawSchema(t, raw)] = true
		schema, _ := d.schemaWithMarkers(t, rivals...)
		outcomes[schema] = true
	}
	testmodule.Equal(t, "outcomes without the trick", len(rawOutcomes), 2)
	testmodule.Equal(t, "outcomes with it", outcomes, map[string]bool{`{"type":"integer","minimum":2}`: true})
}

func TestAMisfitNamesItsMarker(t *testing.T) {
	for _, c := range []struct {
		name, fieldType string
		markers         []string
		// raw is blamed on the field's line, which is below those of the markers.
		raw  string
		want []misfit
	}{
		{
			"wrong type", "string", []string{validation + "MinLength=1", validation + "Minimum=1"},
			"line 7: must apply minimum", []misfit{{1, "must apply minimum to a numeric value, found string"}},
		},
		{
			"no type to name", "string", []string{validation + `Type=""`, validation + "Minimum=1"},
			"line 7: must apply minimum to a numeric value" + foundNoType,
			[]misfit{{1, "must apply minimum to a numeric value"}},
		},
		{
			"k8s:enum on a field", "string", []string{"+k8s:enum"},
			"line 6: k8s:enum must be set on a type", []misfit{{0, "k8s:enum must be set on a type, not a field"}},
		},
		{"bound on a reference", "shared.Size", []string{validation + "Minimum=1"}, "line 6: must apply minimum", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := moduleWith(t, importShared, c.fieldType, c.markers...)
			testmodule.Contains(t, "without the trick", rawSchema(t, loadRaw(t, dir)), c.raw)
			_, misfits := drive(t, dir).schemaWithMarkers(t, c.markers...)
			testmodule.Equal(t, "with it", misfits, c.want)
		})
	}
}

func TestTheMarkerSetKeepsPriorities(t *testing.T) {
	// The bound fits only after the type has been changed.
	markers := []string{validation + "items:MinLength=1", validation + "items:Type=string", validation + "MinItems=1"}
	dir := moduleWith(t, "", "[]int", markers...)
	schema, misfits := drive(t, dir).schemaWithMarkers(t, markers...)
	testmodule.Equal(t, "misfits", misfits, nil)
	testmodule.Equal(t, "schema", schema, rawSchema(t, loadRaw(t, dir)))
}

func TestMetadataWithoutAValueIsAnError(t *testing.T) {
	value := crdmarkers.Metadata{Labels: []string{"key"}}
	err := ApplyToCRD(value, &apiextensionsv1.CustomResourceDefinition{}, "v1")
	if err == nil {
		t.Error("the label was accepted")
	}
	if !panics(func() { _ = value.ApplyToCRD(&apiextensionsv1.CustomResourceDefinition{}, "v1") }) {
		t.Error("controller-tools no longer panics, so the guard can go")
	}
}

func panics(call func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	call()
	return false
}
