package breaking

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
)

// constraints is what a schema demands of a value, however that is spelled:
// directly or in allOf, as minimum 1 or as more than 0.
type constraints struct {
	// bounds holds lower bounds, and upper ones negated, so that more is tighter.
	bounds            map[string]bound
	multiples         []float64
	enum              []string // nil allows all
	patterns, formats []string
	// rest has the keywords that no rule understands.
	rest props
}

type bound struct {
	limit     float64
	exclusive bool
}

func (b bound) tighterThan(other bound) bool {
	return b.limit > other.limit || b.limit == other.limit && b.exclusive && !other.exclusive
}

var intOrString = []props{{Type: "integer"}, {Type: "string"}}

func constraintsOf(s props) constraints {
	c := constraints{bounds: map[string]bound{}}
	c.rest = c.take(s, s.Type == "integer")
	r := &c.rest
	r.Type, r.Description, r.Title, r.Example, r.ExternalDocs, r.Default, r.Nullable = "", "", "", nil, nil, nil, false
	r.Properties, r.Required, r.XValidations, r.XPreserveUnknownFields, r.XIntOrString = nil, nil, nil, nil, false
	r.XMapType, r.XListType, r.XListMapKeys = nil, nil, nil
	if elementOf(s) != nil {
		r.Items, r.AdditionalProperties = nil, nil
	}
	return c
}

// take adds a schema's constraints, and returns what is left of it.
func (c *constraints) take(s props, isInteger bool) props {
	c.takeBounds(&s, isInteger)
	if s.MultipleOf != nil {
		c.multiples = append(c.multiples, *s.MultipleOf)
	}
	if len(s.Enum) > 0 {
		values := []string{}
		for _, value := range s.Enum {
			if text := canonical(&value); c.enum == nil || slices.Contains(c.enum, text) {
				values = append(values, text)
			}
		}
		c.enum = values
	}
	if s.Pattern != "" {
		c.patterns = append(c.patterns, s.Pattern)
	}
	// Every integer that the server can hold is an int64.
	if format := strings.ReplaceAll(s.Format, "-", ""); format != "" && format != "int64" && format != "double" {
		c.formats = append(c.formats, format)
	}
	if reflect.DeepEqual(s.AnyOf, intOrString) {
		s.AnyOf = nil
	}
	parts := s.AllOf
	s.MultipleOf, s.Enum, s.Pattern, s.Format, s.AllOf = nil, nil, "", "", nil
	for _, part := range parts {
		if left := c.take(part, isInteger); !reflect.DeepEqual(left, props{}) {
			s.AllOf = append(s.AllOf, left)
		}
	}
	return s
}

func (c *constraints) takeBounds(s *props, isInteger bool) {
	add := func(name string, b bound) {
		if isInteger && b.exclusive {
			b = bound{limit: math.Floor(b.limit) + 1}
		}
		if earlier, found := c.bounds[name]; !found || b.tighterThan(earlier) {
			c.bounds[name] = b
		}
	}
	if s.Minimum != nil {
		add("minimum", bound{*s.Minimum, s.ExclusiveMinimum})
	}
	if s.Maximum != nil {
		add("maximum", bound{-*s.Maximum, s.ExclusiveMaximum})
	}
	s.Minimum, s.Maximum, s.ExclusiveMinimum, s.ExclusiveMaximum = nil, nil, false, false
	for name, count := range map[string]**int64{
		"minLength": &s.MinLength, "minItems": &s.MinItems, "minProperties": &s.MinProperties,
		"maxLength": &s.MaxLength, "maxItems": &s.MaxItems, "maxProperties": &s.MaxProperties,
	} {
		switch {
		case *count == nil:
		case strings.HasPrefix(name, "max"):
			add(name, bound{limit: -float64(**count)})
		case **count > 0:
			add(name, bound{limit: float64(**count)})
		}
		*count = nil
	}
}

const refusedNow = "so values that were valid get 422"

// enumStrings returns the allowed values if they are a list of strings.
func (c constraints) enumStrings() []string {
	var values []string
	for _, text := range c.enum {
		var value string
		if json.Unmarshal([]byte(text), &value) != nil {
			return nil
		}
		values = append(values, value)
	}
	return values
}
