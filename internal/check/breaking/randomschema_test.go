package breaking

import (
	"encoding/json"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

// dice makes schemas, changes and requests. Keywords and values come from small pools that lie
// close together, so that a request often meets the edge of a keyword.
type dice struct{ *rand.Rand }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

var (
	fieldNames = []string{"a", "b", "c", "d"}
	boundPool  = []float64{
		0, 1, 2, 4, 10, 11, -1, -10, 0.5, -0.5, 10.5, math.MaxInt32, math.MinInt32, 1 << 32, 1 << 53, math.MaxInt64, math.MinInt64, 1e19,
	}
	multiplePool = []float64{1, 2, 4, 5, 10, 0.5, 0.25, 0.1, 2.5, 1 << 32}
	patternPool  = []string{"^a*$", "^a+$", "^[ab]*$", "b", "^.?.?$", "^[0-9]"}
	formatPool   = map[string][]string{
		"integer": {"int32", "int64"},
		"number":  {"float", "double"},
		"string":  {"date-time", "datetime", "duration", "byte", "ipv4", "password"},
	}
)

// schema returns a node with some random keywords. The server may well refuse it.
func (d dice) schema(depth int) props {
	var s props
	kinds := []string{"integer", "integer", "number", "string", "string", "boolean", "int-or-string", "any"}
	if depth > 0 {
		kinds = append(kinds, "object", "object", "object", "object", "array", "array", "map", "resource")
	}
	switch kind := pick(d, kinds...); kind {
	case "int-or-string":
		s.XIntOrString, s.AnyOf = true, intOrString
	case "any":
		s.XPreserveUnknownFields = new(true)
	case "object":
		return d.object(depth)
	case "resource":
		s = d.object(depth)
		s.XEmbeddedResource = true
	case "array":
		s.Type, s.Items = "array", &apiextensionsv1.JSONSchemaPropsOrArray{Schema: new(d.schema(depth - 1))}
		s.MaxItems = new(int64(4))
	case "map":
		s.Type, s.AdditionalProperties = "object", &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: new(d.schema(depth - 1))}
		s.MaxProperties = new(int64(4))
	default:
		s.Type = kind
	}
	return d.withKeywords(s)
}

func (d dice) object(depth int) props {
	s := props{Type: "object", Properties: map[string]props{}}
	for _, name := range fieldNames[:1+d.IntN(3)] {
		s.Properties[name] = d.schema(depth - 1)
	}
	return d.withKeywords(s)
}

func (d dice) withKeywords(s props) props {
	for range d.IntN(4) {
		d.setKeyword(&s)
	}
	return s
}

// setKeyword sets, changes or removes one keyword that fits the node's type.
func (d dice) setKeyword(s *props) {
	choices := []func(){
		func() { s.Nullable = !s.Nullable },
		func() { s.Default = toggled(d, s.Default, jsonOf(d.value(*s))) },
		func() { d.changeRules(s) },
	}
	switch {
	case s.XIntOrString:
		choices = slices.Concat(choices, d.numberKeywords(s), d.stringKeywords(s))
	case s.Type == "integer", s.Type == "number":
		choices = append(choices, d.numberKeywords(s)...)
	case s.Type == "string":
		choices = append(choices, d.stringKeywords(s)...)
	case s.Type == "array":
		choices = append(choices, d.listKeywords(s)...)
	case s.Type == "object":
		choices = append(choices, d.objectKeywords(s)...)
	}
	pick(d, choices...)()
}

// toggled returns a keyword's next value, which is often none if it has one now.
func toggled[T any](d dice, now *T, next T) *T {
	if now != nil && d.oneIn(3) {
		return nil
	}
	return &next
}

func (d dice) count(keyword **int64) func() {
	return func() { *keyword = toggled(d, *keyword, d.Int64N(5)) }
}

func (d dice) numberKeywords(s *props) []func() {
	return []func(){
		func() { s.Minimum, s.ExclusiveMinimum = toggled(d, s.Minimum, pick(d, boundPool...)), d.oneIn(3) },
		func() { s.Maximum, s.ExclusiveMaximum = toggled(d, s.Maximum, pick(d, boundPool...)), d.oneIn(3) },
		func() { s.MultipleOf = toggled(d, s.MultipleOf, pick(d, multiplePool...)) },
		func() {
			s.AllOf = append(s.AllOf, props{Maximum: new(pick(d, boundPool...)), ExclusiveMaximum: d.oneIn(3)})
		},
		func() { s.Format = pick(d, append(formatPool[s.Type], "")...) },
		func() { d.changeEnum(s) },
	}
}

func (d dice) stringKeywords(s *props) []func() {
	return []func(){
		d.count(&s.MinLength), d.count(&s.MaxLength),
		func() { s.Pattern = pick(d, append(patternPool, "")...) },
		func() { s.Format = pick(d, append(formatPool[s.Type], "", "")...) },
		func() { d.changeEnum(s) },
	}
}

func (d dice) listKeywords(s *props) []func() {
	return []func(){
		d.count(&s.MinItems), d.count(&s.MaxItems),
		func() { s.XListType = toggled(d, s.XListType, pick(d, "atomic", "set")) },
		func() { s.XPreserveUnknownFields = toggled(d, s.XPreserveUnknownFields, true) },
	}
}

func (d dice) objectKeywords(s *props) []func() {
	name := pick(d, fieldNames...)
	branch := func() props {
		return pick(d, props{Required: []string{pick(d, fieldNames...)}}, props{Required: []string{name}}, props{MaxProperties: new(int64(2))},
			props{Properties: map[string]props{"a": {Required: []string{name}}}})
	}
	toggleRequired := func() {
		if slices.Contains(s.Required, name) {
			s.Required = without(s.Required, []string{name})
		} else if _, exists := s.Properties[name]; exists {
			s.Required = append(s.Required, name)
		}
	}
	return []func(){
		toggleRequired, toggleRequired,
		d.count(&s.MaxProperties),
		func() { s.MinProperties = toggled(d, s.MinProperties, 1) },
		func() { s.XPreserveUnknownFields = toggled(d, s.XPreserveUnknownFields, true) },
		func() { s.OneOf = orZero(toggled(d, &s.OneOf, []props{branch(), branch()})) },
		func() { s.Not = toggled(d, s.Not, branch()) },
		func() { d.changeEnum(s) },
		func() { d.changeRules(s) },
	}
}

func (d dice) changeEnum(s *props) {
	s.Enum = slices.Clone(s.Enum) // DeepCopy leaves it shared with the old schema
	if len(s.Enum) > 0 && d.oneIn(3) {
		s.Enum = s.Enum[:d.IntN(len(s.Enum))]
		return
	}
	free := *s
	free.Enum = nil
	s.Enum = append(s.Enum, jsonOf(d.value(free)), jsonOf(d.value(free)))
}

// changeRules adds a CEL rule, removes one, or joins a test to one.
func (d dice) changeRules(s *props) {
	test := d.test("self", *s)
	if len(s.XValidations) == 0 || d.oneIn(4) {
		s.XValidations = append(s.XValidations, apiextensionsv1.ValidationRule{Rule: test})
		return
	}
	switch last := &s.XValidations[len(s.XValidations)-1]; d.IntN(5) {
	case 0:
		s.XValidations = s.XValidations[1:]
	case 1:
		last.Rule = test
	case 2:
		// This takes away a guard, if the rule starts with one.
		_, rest, _ := strings.Cut(last.Rule, " || ")
		last.Rule = rest
	default:
		last.Rule = "(" + last.Rule + pick(d, ") || (", ") || (", ") && (") + test + ")"
	}
}

// test returns a CEL condition on the value at a path.
func (d dice) test(path string, s props) string {
	operator, number := pick(d, " < ", " <= ", " != ", " >= "), pick(d, "0", "1", "2", "10")
	old := strings.Replace(path, "self", "oldSelf", 1)
	tests := []string{path + " == " + old}
	switch names := slices.Sorted(maps.Keys(s.Properties)); {
	case len(names) > 0:
		name := pick(d, names...)
		field, other := path+"."+name, path+"."+pick(d, names...)
		inner := d.test(field, s.Properties[name])
		tests = append(tests, inner, "!has("+field+") || "+inner, "!has("+field+") || "+inner, "has("+field+")",
			"has("+field+") != has("+other+")", "has("+field+") == has("+old+"."+name+")",
			"!has("+field+") || !has("+other+") || dyn("+field+")"+pick(d, " == ", " != ")+"dyn("+other+")")
	case s.Type == "array":
		tests = append(tests, path+".size()"+operator+number, path+".all(x, "+d.test("x", *s.Items.Schema)+")")
	case s.Type == "object":
		tests = append(tests, path+".size()"+operator+number, "'a' in "+path)
	case s.Type == "string":
		tests = append(tests, path+".size()"+operator+number, path+" != 'a'", "type("+path+") == string")
	case s.Type == "integer", s.Type == "number", s.XIntOrString:
		tests = append(tests, path+operator+number, path+operator+number, path+operator+number)
	}
	return pick(d, tests...)
}

// change edits one node of a schema in place, and returns the steps that lead to it.
func (d dice) change(s *props) (steps []string) {
	names := slices.Sorted(maps.Keys(s.Properties))
	switch element := elementOf(*s); {
	case element != nil && !d.oneIn(3):
		steps = append([]string{celproof.Element}, d.change(element)...)
	case len(names) > 0 && !d.oneIn(3):
		name := pick(d, names...)
		property := s.Properties[name]
		steps = append([]string{name}, d.change(&property)...)
		s.Properties[name] = property
	case len(names) > 0 && d.oneIn(2):
		d.changeFields(s)
	default:
		d.setKeyword(s)
	}
	return steps
}

func (d dice) changeFields(s *props) {
	name := pick(d, fieldNames...)
	if _, exists := s.Properties[name]; exists && d.oneIn(2) {
		delete(s.Properties, name)
		s.XPreserveUnknownFields = pick(d, s.XPreserveUnknownFields, new(true))
		return
	}
	name = fieldNames[min(len(s.Properties), len(fieldNames)-1)]
	added := d.schema(1)
	if d.oneIn(2) {
		added.Default = new(jsonOf(d.value(added)))
	}
	s.Properties[name] = added
}

func jsonOf(value any) apiextensionsv1.JSON {
	raw, _ := json.Marshal(value) // it is made of JSON's types
	return apiextensionsv1.JSON{Raw: raw}
}
