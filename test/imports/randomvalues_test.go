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
		"", "", "a", "Ready", "1", "1s", "500m", "1000m", "10.0.0.1", "10.0.0.0/8", "https://example.com/a", "<é>", "YQ==", "YR==",
		"2020-01-02T03:04:05Z", "2020-01-02T03:04:05.678+02:00",
	},
	"integer": {int64(0), int64(0), int64(1), int64(-3), int64(80), int64(1024), int64(1)<<53 + 1},
	"number":  {int64(0), int64(0), int64(7), 0.5, -1.25, 1e-9, int64(1)<<53 + 1},
	"boolean": {false, true},
}

// valueMaker makes the values of one object.
type valueMaker struct {
	random
	// density is the chance of an optional field.
	density float64
	// goesBeyondGo allows the values of beyondGo, and hasGoneBeyondGo says that one of them was used.
	goesBeyondGo, hasGoneBeyondGo bool
}

// beyondGo returns a value that the server takes and that the Go type may refuse to read, or nil.
func beyondGo(s props) any {
	switch {
	case s.XIntOrString && schema.IsQuantityPattern(s.Pattern):
		return "1e1.5"
	case s.XIntOrString:
		return int64(1) << 31
	case s.Format == "date-time":
		return "2020-01-02t03:04:05z"
	}
	return nil
}

// value returns one that often fits a schema.
func (m *valueMaker) value(s props) any {
	switch {
	case s.Nullable && m.oneIn(3):
		return nil
	case s.Type == "array" && s.Items != nil && s.Items.Schema != nil:
		items := []any{}
		for range max(pick[int64](m.random, 0, 0, 0, 1, 1, 1, 2), orZero(s.MinItems)) {
			items = append(items, m.value(*s.Items.Schema))
		}
		return items
	case s.Type == "object":
		return m.object(s)
	case m.goesBeyondGo && beyondGo(s) != nil && m.oneIn(3):
		m.hasGoneBeyondGo = true
		return beyondGo(s)
	}
	value, _ := m.scalarValue(s)
	return value
}

func orZero(count *int64) int64 {
	if count == nil {
		return 0
	}
	return *count
}

func (m *valueMaker) object(s props) map[string]any {
	fields := map[string]any{}
	if values := s.AdditionalProperties; values != nil && values.Schema != nil {
		for range max(m.Int64N(2), orZero(s.MinProperties)) {
			fields[pick(m.random, "a", "b", "example.com/c")] = m.value(*values.Schema)
		}
	} else if m.oneIn(2) {
		fields[pick(m.random, "unknown", "SIZE")] = m.anyValue()
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if slices.Contains(s.Required, name) || m.Float64() < m.density {
			fields[name] = m.value(s.Properties[name])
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
		// The last integer does not fit an int-or-string. beyondGo tries such a value.
		choices = slices.Concat(scalars["string"], scalars["integer"][:6])
		if schema.IsQuantityPattern(s.Pattern) {
			choices = []any{int64(0), int64(2), "0", "500m", "1000m", "1Gi", "0.5", "1e-12", int64(1) << 40}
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
