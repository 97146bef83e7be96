package celproof

import (
	"encoding/json"
	"maps"
	"math"
	"slices"

	"github.com/google/cel-go/common/types"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// below returns nil for a step that the schema does not describe.
func below(s *props, step string) *props {
	switch {
	case s == nil:
	case step != Element:
		if property, found := s.Properties[step]; found {
			return &property
		}
	case s.Items != nil:
		return s.Items.Schema
	case s.AdditionalProperties != nil:
		return s.AdditionalProperties.Schema
	}
	return nil
}

func keepsUnknown(s *props) bool {
	return s.XPreserveUnknownFields != nil && *s.XPreserveUnknownFields || s.AdditionalProperties != nil
}

// typedFormat returns a format that makes a string something else to CEL, or "".
func typedFormat(s *props) string {
	if slices.Contains([]string{"byte", "date", "date-time", "duration"}, s.Format) {
		return s.Format
	}
	return ""
}

func sortIn(s *props) sort {
	switch {
	case s.Type == "integer":
		return integerSort
	case s.Type == "string" && typedFormat(s) == "":
		return stringSort
	case s.Type == "array":
		return listSort
	case s.Type == "object" && below(s, Element) != nil:
		return mapSort
	case s.Type == "object":
		return objectSort
	}
	return anySort
}

// withAllOf returns the schemas that a value must all meet.
func withAllOf(s *props) []props { return append([]props{*s}, s.AllOf...) }

// allowedValues returns nil unless the schema lists them.
func allowedValues(s *props) []value {
	if s.Type == "boolean" && len(s.Enum) == 0 {
		return []value{no, yes}
	}
	var allowed []value
	for _, part := range withAllOf(s) {
		values := enumValues(part.Enum, s)
		if values != nil && (allowed == nil || len(values) < len(allowed)) {
			allowed = values
		}
	}
	return allowed
}

func enumValues(enum []apiextensionsv1.JSON, s *props) []value {
	var values []value
	for _, item := range enum {
		v := literal(types.DefaultTypeAdapter.NativeToValue(decoded(&item)))
		_, isBool := constantAs[types.Bool](v)
		isScalar := sortOf(v) != anySort && sortOf(v) == sortIn(s)
		if !isScalar && (!isBool || s.Type != "boolean") {
			return nil
		}
		values = append(values, v)
	}
	return values
}

// largestExact is where a float64 starts to skip integers.
const largestExact = 1 << 53

// spanIn returns the range of an integer, or else that of the value's size.
func spanIn(s *props) span {
	known := anySize
	if sortIn(s) == integerSort {
		known = anyInteger
	}
	for _, part := range withAllOf(s) {
		var least, most *int64
		switch sortIn(s) {
		case integerSort:
			least, most = integerBounds(part)
		case stringSort:
			least, most = part.MinLength, part.MaxLength
		case listSort:
			least, most = part.MinItems, part.MaxItems
		case mapSort:
			least, most = part.MinProperties, part.MaxProperties
		}
		if least != nil {
			known.least = max(known.least, *least)
		}
		if most != nil {
			known.most = min(known.most, *most)
		}
	}
	return known
}

// integerBounds leaves out a bound that is no exact integer, since servers round those differently.
func integerBounds(s props) (least, most *int64) {
	inclusive := func(limit *float64, isExclusive bool, inwards int64) *int64 {
		switch {
		case limit == nil || *limit != math.Trunc(*limit) || math.Abs(*limit) >= largestExact:
			return nil
		case isExclusive:
			return new(int64(*limit) + inwards)
		}
		return new(int64(*limit))
	}
	return inclusive(s.Minimum, s.ExclusiveMinimum, 1), inclusive(s.Maximum, s.ExclusiveMaximum, -1)
}

// decoded returns nil for JSON that is missing or broken.
func decoded(text *apiextensionsv1.JSON) (content any) {
	if text == nil || utiljson.Unmarshal(text.Raw, &content) != nil {
		return nil
	}
	return content
}

func defaultsToNull(s *props) bool {
	if s == nil {
		return false
	}
	for name := range s.Properties {
		if defaultsToNull(below(s, name)) {
			return true
		}
	}
	return hasNullInside(decoded(s.Default)) || defaultsToNull(below(s, Element))
}

func hasNullInside(content any) bool {
	parts, _ := content.([]any)
	if fields, isObject := content.(map[string]any); isObject {
		parts = slices.Collect(maps.Values(fields))
	}
	return slices.ContainsFunc(parts, func(part any) bool { return part == nil || hasNullInside(part) })
}

// onlyAllowing narrows a new field's schema to its default and the defaults inside that,
// which is all that the field can hold in a request from before.
func onlyAllowing(content any, s props) *props {
	s.XValidations, s.Nullable = nil, false
	switch content := content.(type) {
	case []any:
		s.MinItems, s.MaxItems = new(int64(len(content))), new(int64(len(content)))
	case map[string]any:
		described := s.Properties
		for name, property := range described {
			if _, isSet := content[name]; !isSet && property.Default != nil {
				content[name] = decoded(property.Default)
			}
		}
		s.MinProperties, s.MaxProperties = new(int64(len(content))), new(int64(len(content)))
		s.Properties, s.Required = map[string]props{}, nil
		for name, property := range described {
			if content[name] != nil {
				s.Properties[name] = *onlyAllowing(content[name], property)
				s.Required = append(s.Required, name)
			} else if _, isNull := content[name]; isNull {
				s.Properties[name] = property
			}
		}
	default:
		raw, _ := json.Marshal(content) // it was JSON before
		s.Enum = []apiextensionsv1.JSON{{Raw: raw}}
	}
	return &s
}
