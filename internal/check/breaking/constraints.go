package breaking

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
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
	left := c.take(s, s.Type == "integer")
	c.rest = withoutOtherRulesKeywords(left)
	return c
}

// withoutOtherRulesKeywords clears what the walk or a rule reads from the schema itself.
func withoutOtherRulesKeywords(s props) props {
	s.Type, s.XIntOrString = "", false
	s.Description, s.Title, s.Example, s.ExternalDocs = "", "", nil, nil
	s.Properties, s.Required = nil, nil
	s.XMapType, s.XListType, s.XListMapKeys = nil, nil, nil
	s.Default = nil
	s.Nullable = false
	s.XValidations = nil
	s.XPreserveUnknownFields = nil
	if elementOf(s) != nil {
		s.Items, s.AdditionalProperties = nil, nil
	}
	return s
}

// take adds a schema's constraints, and returns what is left of it.
func (c *constraints) take(s props, isInteger bool) props {
	c.takeBounds(&s, isInteger)
	if s.MultipleOf != nil {
		c.multiples = append(c.multiples, *s.MultipleOf)
	}
	if len(s.Enum) > 0 {
		values := []string{}
		allowed := sets.New(c.enum...)
		for _, value := range s.Enum {
			if text := canonical(&value); c.enum == nil || allowed.Has(text) {
				values = append(values, text)
			}
		}
		c.enum = values
	}
	if s.Pattern != "" {
		c.patterns = append(c.patterns, s.Pattern)
	}
	// Every integer that the server can hold is an int64.
	if format := normalFormat(s.Format); format != "" && format != "int64" && format != "double" {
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
	s.Minimum, s.ExclusiveMinimum = nil, false
	s.Maximum, s.ExclusiveMaximum = nil, false

	counts := map[string]**int64{
		"minLength": &s.MinLength, "minItems": &s.MinItems, "minProperties": &s.MinProperties,
		"maxLength": &s.MaxLength, "maxItems": &s.MaxItems, "maxProperties": &s.MaxProperties,
	}
	for name, count := range counts {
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

// normalFormat drops the dashes, which mean nothing to the server.
func normalFormat(format string) string { return strings.ReplaceAll(format, "-", "") }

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
