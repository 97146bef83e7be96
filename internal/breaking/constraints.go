package breaking

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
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

func (c constraints) describe(name string) string {
	b, found := c.bounds[name]
	if !found {
		return "none"
	}
	if strings.HasPrefix(name, "max") {
		b.limit = 0 - b.limit // never -0
	}
	if b.exclusive {
		return fmt.Sprintf("%.15g, exclusive", b.limit)
	}
	return fmt.Sprintf("%.15g", b.limit)
}

const refusedNow = "so values that were valid get 422"

func (at place) compareConstraints(old, current constraints) {
	names := slices.Concat(slices.Collect(maps.Keys(old.bounds)), slices.Collect(maps.Keys(current.bounds)))
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		before, had := old.bounds[name]
		after, has := current.bounds[name]
		switch {
		case has && (!had || after.tighterThan(before)) && !old.enumFits(name, after):
			at.report(diag.BoundTightened, "%s went from %s to %s, %s; keep the bound", name, old.describe(name), current.describe(name), refusedNow)
		case before != after || had != has:
			at.safe("%s went from %s to %s", name, old.describe(name), current.describe(name))
		}
	}
	for _, multiple := range current.multiples {
		if !slices.ContainsFunc(old.multiples, func(before float64) bool { return math.Mod(before, multiple) == 0 }) {
			at.report(diag.BoundTightened, "it must now be a multiple of %v, %s; remove the bound", multiple, refusedNow)
		}
	}
	if len(without(old.multiples, current.multiples)) > 0 {
		at.safe("it need no longer be a multiple of %v", old.multiples[0])
	}
	at.compareEnums(old.enum, current.enum)
	at.comparePatterns(old, current)
	for _, format := range without(current.formats, old.formats) {
		at.report(diag.FormatTightened, "it must now have the format %s, %s; remove the format", format, refusedNow)
	}
	if len(without(current.formats, old.formats)) == 0 && len(without(old.formats, current.formats)) > 0 {
		at.safe("it need no longer have the format %s", old.formats[0])
	}
}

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

// enumFits reports whether a new length bound refuses none of an enum's values.
func (c constraints) enumFits(name string, b bound) bool {
	sign, isLength := map[string]float64{"minLength": 1, "maxLength": -1}[name]
	values := c.enumStrings()
	return isLength && len(values) > 0 && !slices.ContainsFunc(values, func(value string) bool { return sign*float64(len([]rune(value))) < b.limit })
}

func (at place) compareEnums(old, current []string) {
	switch {
	case old == nil && current != nil:
		at.report(diag.EnumTightened, "only %s are allowed now, %s; remove the enum", strings.Join(current, ", "), refusedNow)
	case current != nil && len(without(old, current)) > 0:
		at.report(diag.EnumTightened, "the enum has lost %s, %s; keep the values", strings.Join(without(old, current), ", "), refusedNow)
	case old != nil && current == nil:
		at.safe("the enum is gone")
	case len(without(current, old)) > 0:
		at.safe("the enum has gained %s", strings.Join(without(current, old), ", "))
	}
}

func (at place) comparePatterns(old, current constraints) {
	added, tightened := without(current.patterns, old.patterns), false
	for _, pattern := range added {
		switch example, verdict := old.refusedBy(pattern); verdict {
		case refusesMore:
			at.report(diag.PatternTightened, "the pattern %s refuses %q, which was valid; keep the old pattern", pattern, example)
		case undecided:
			at.report(diag.PatternTightened, "the pattern is now %s, which is too complex to compare and may refuse values that were valid; check it", pattern)
		default:
			continue
		}
		tightened = true
	}
	if !tightened && len(added)+len(without(old.patterns, current.patterns)) > 0 {
		at.safe("the pattern changed, and allows all that was valid")
	}
}
