package imports

import (
	"maps"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// scalars holds values to try, with a zero value twice as likely as another.
var scalars = map[string][]any{
	"string": {
		"", "", "a", "Ready", "1", "1s", "500m", "1000m", "10.0.0.1", "10.0.0.0/8", "https://example.com/a", "<é>", "YQ==",
		"2020-01-02T03:04:05Z", "2020-01-02T03:04:05.678+02:00",
	},
	"integer": {int64(0), int64(0), int64(1), int64(-3), int64(80), int64(1024), int64(1)<<53 + 1},
	"number":  {int64(0), int64(0), int64(7), 0.5, -1.25, 1e-9},
	"boolean": {false, true},
}

// valueMaker makes values for the node at a path.
type valueMaker struct {
	random
	// density is the chance of an optional field.
	density float64
	path    string
	// Kubernetes' own types take "", 0 and [] for unset, so the values at and below these paths have none of those.
	kubernetes  []string
	avoidsZeros bool
}

func (m valueMaker) below(step string) valueMaker {
	m.path += step
	m.avoidsZeros = m.avoidsZeros || slices.Contains(m.kubernetes, m.path)
	return m
}

// value returns one that often fits a schema.
func (m valueMaker) value(s props) any {
	switch {
	case s.Nullable && m.oneIn(3):
		return nil
	case s.Type == "array" && s.Items != nil && s.Items.Schema != nil:
		items := []any{}
		for count := max(m.Int64N(2), orZero(s.MinItems)); int64(len(items)) < count || m.avoidsZeros && len(items) == 0; {
			items = append(items, m.below("[*]").value(*s.Items.Schema))
		}
		return items
	case s.Type == "object":
		return m.object(s)
	}
	value, _ := m.scalarValue(s)
	for tries := 0; m.avoidsZeros && (value == "" || value == int64(0)) && tries < 100; tries++ {
		value, _ = m.scalarValue(s)
	}
	return value
}

func orZero(count *int64) int64 {
	if count == nil {
		return 0
	}
	return *count
}

func (m valueMaker) object(s props) map[string]any {
	fields := map[string]any{}
	if values := s.AdditionalProperties; values != nil && values.Schema != nil {
		for range max(m.Int64N(2), orZero(s.MinProperties)) {
			fields[pick(m.random, "a", "b", "example.com/c")] = m.below("[*]").value(*values.Schema)
		}
	} else if m.oneIn(2) {
		fields[pick(m.random, "unknown", "SIZE")] = m.anyValue()
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		// Go always sends the spec of a pod template, so a template without one cannot be written back.
		if slices.Contains(s.Required, name) || m.avoidsZeros && name == "spec" || m.Float64() < m.density {
			fields[name] = m.below("." + name).value(s.Properties[name])
		}
	}
	if s.XEmbeddedResource {
		fields["apiVersion"], fields["kind"], fields["metadata"] = "v1", "Thing", map[string]any{"name": "a"}
	}
	return fields
}

func (r random) anyValue() any {
	return pick[any](r, nil, "", int64(1)<<53+1, false, []any{}, []any{nil, 0.5}, map[string]any{}, map[string]any{"a": map[string]any{"b": nil}})
}

// scalarValue tries values on the server's validator.
func (r random) scalarValue(s props) (value any, isValid bool) {
	choices := scalars[s.Type]
	switch {
	case len(s.Enum) > 0:
		err := utiljson.Unmarshal(pick(r, s.Enum...).Raw, &value)
		return value, err == nil
	case s.XIntOrString:
		// A Go client cannot read a larger integer here, which docs state.
		choices = slices.Concat(scalars["string"], scalars["integer"][:6])
		if schema.IsQuantityPattern(s.Pattern) {
			choices = []any{int64(0), int64(2), "0", "500m", "1000m", "1Gi"}
		}
	case choices == nil:
		value = r.anyValue()
		return value, value != nil
	}
	internal := &apiextensions.JSONSchemaProps{}
	if apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&s, internal, nil) != nil {
		return nil, false
	}
	validator, _, err := validation.NewSchemaValidator(internal)
	for _, index := range r.Perm(len(choices)) {
		if value = choices[index]; err == nil && len(validation.ValidateCustomResource(nil, value, validator)) == 0 {
			return value, true
		}
	}
	return value, false
}
