package policy

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
)

type props = apiextensionsv1.JSONSchemaProps

// demand is one keyword of a schema.
type demand struct {
	// test is CEL about self, or empty if CEL cannot say it.
	test string
	// words follow "must" in a message.
	words string
	// isWiderThan, if set, reports whether another schema's keyword allows no more than this one, and so implies it.
	isWiderThan func(other *props) bool
}

func (d demand) isImpliedBy(other *props) bool { return d.isWiderThan != nil && d.isWiderThan(other) }

func without(own, others []demand) []demand {
	return slices.DeleteFunc(own, func(d demand) bool {
		return slices.ContainsFunc(others, func(other demand) bool { return other.test == d.test && other.words == d.words })
	})
}

// demandsOf returns what a schema asks of a value itself, apart from its type, its fields and its CEL rules.
func demandsOf(s *props) []demand { return demandsOfPart(s, s.Type) }

// demandsOfPart takes a schema or one of its allOf, anyOf, oneOf and not, which go by the type of the whole.
func demandsOfPart(s *props, typeOfWhole string) []demand {
	var all []demand
	// A keyword says nothing about a value of another type.
	add := func(types string, demands []demand) {
		for _, d := range demands {
			if typeOfWhole == "" && d.test != "" {
				d.test = fmt.Sprintf("!(type(self) in [%s]) || %s", types, d.test)
			}
			all = append(all, d)
		}
	}
	is := func(types ...string) bool { return typeOfWhole == "" || slices.Contains(types, typeOfWhole) }
	if is("integer", "number") {
		add("dyn(int), dyn(double)", numberDemands(s))
	}
	if is("string") {
		add("string", append(sizeDemands(s, "characters", func(s *props) (_, _ *int64) { return s.MinLength, s.MaxLength }), textDemands(s)...))
	}
	if is("array") {
		add("list", sizeDemands(s, "items", func(s *props) (_, _ *int64) { return s.MinItems, s.MaxItems }))
	}
	if is("object") {
		add("map", sizeDemands(s, "entries", func(s *props) (_, _ *int64) { return s.MinProperties, s.MaxProperties }))
	}
	if s.XListType != nil && *s.XListType == "set" {
		all = append(all, demand{test: "self.all(a, self.exists_one(b, a == b))", words: "not have an item twice"})
	}
	if s.XEmbeddedResource {
		all = append(all, demand{test: `self.?apiVersion.orValue("") != "" && self.?kind.orValue("") != ""`, words: "have an apiVersion and a kind"})
	}
	all = append(all, enumDemand(s)...)
	for i := range s.AllOf {
		all = append(all, wholeDemands(&s.AllOf[i], typeOfWhole)...)
	}
	return append(all, choiceDemands(s, typeOfWhole)...)
}

// wholeDemands adds the type, fields and items, which in a part have no places of their own.
func wholeDemands(s *props, typeOfWhole string) []demand {
	all := append(typeDemand(s), demandsOfPart(s, typeOfWhole)...)
	for _, field := range s.Required {
		all = append(all, demand{test: optionalField("self", field) + ".hasValue()", words: "have " + field})
	}
	inside := func(inner *props, format, what string) {
		for _, d := range wholeDemands(inner, "") {
			if d.test != "" {
				d.test = strings.Replace(format, "TEST", d.test, 1)
			}
			all = append(all, demand{test: d.test, words: "have " + what + " that must " + d.words})
		}
	}
	for _, field := range slices.Sorted(maps.Keys(s.Properties)) {
		inside(new(s.Properties[field]), optionalField("self", field)+".optMap(self, TEST).orValue(true)", "a "+field)
	}
	if s.Items != nil && s.Items.Schema != nil {
		inside(s.Items.Schema, "self.all(self, TEST)", "items")
	}
	return all
}

var celTypes = map[string]string{
	"string": "string", "integer": "int", "number": "dyn(int), dyn(double)", "boolean": "bool", "array": "list", "object": "map",
}

func typeDemand(s *props) []demand {
	if celTypes[s.Type] == "" {
		return nil
	}
	return []demand{{test: "type(self) in [" + celTypes[s.Type] + "]", words: "be of type " + s.Type}}
}

func numberDemands(s *props) []demand {
	var all []demand
	if s.Minimum != nil {
		all = append(all, bound(*s.Minimum, s.ExclusiveMinimum, ">", "more than", "at least", func(other *props) bool {
			return other.Minimum != nil && *other.Minimum > *s.Minimum
		}))
	}
	if s.Maximum != nil {
		all = append(all, bound(*s.Maximum, s.ExclusiveMaximum, "<", "less than", "at most", func(other *props) bool {
			return other.Maximum != nil && *other.Maximum < *s.Maximum
		}))
	}
	if s.MultipleOf != nil {
		factor := number(*s.MultipleOf)
		d := demand{words: "be a multiple of " + factor}
		if s.Type == "integer" && !strings.ContainsAny(factor, ".e") {
			d.test = "self % " + factor + " == 0"
		}
		all = append(all, d)
	}
	return all
}

func bound(limit float64, isExclusive bool, operator, exclusive, inclusive string, isWiderThan func(*props) bool) demand {
	words := exclusive
	if !isExclusive {
		operator, words = operator+"=", inclusive
	}
	return demand{test: "self " + operator + " " + number(limit), words: "be " + words + " " + number(limit), isWiderThan: isWiderThan}
}

func number(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < 1<<62 {
		return strconv.FormatInt(int64(value), 10)
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}

func sizeDemands(s *props, unit string, limits func(*props) (least, most *int64)) []demand {
	var all []demand
	least, most := limits(s)
	if least != nil && *least > 0 {
		all = append(all, demand{
			test: fmt.Sprint("size(self) >= ", *least), words: fmt.Sprintf("have at least %d %s", *least, unit),
			isWiderThan: func(other *props) bool { theirs, _ := limits(other); return theirs != nil && *theirs > *least },
		})
	}
	if most != nil {
		all = append(all, demand{
			test: fmt.Sprint("size(self) <= ", *most), words: fmt.Sprintf("have at most %d %s", *most, unit),
			isWiderThan: func(other *props) bool { _, theirs := limits(other); return theirs != nil && *theirs < *most },
		})
	}
	return all
}

// formats holds the formats that CEL can check. A conversion that fails makes its test fail.
var formats = map[string]string{
	"datetime": `type(timestamp(self)) == type(timestamp(0))`,
	"date":     `type(timestamp(self + "T00:00:00Z")) == type(timestamp(0))`,
	"duration": `type(duration(self)) == type(duration("0s"))`,
	"byte":     `self.matches("^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$")`,
	"uuid":     `self.matches("(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$")`,
	"uri":      `isURL(self)`,
	"ipv4":     `isIP(self) && ip(self).family() == 4`,
	"ipv6":     `isIP(self) && ip(self).family() == 6`,
	"cidr":     `isCIDR(self)`,
	"password": `true`,
}

func textDemands(s *props) []demand {
	var all []demand
	if s.Pattern != "" {
		all = append(all, demand{test: "self.matches(" + quote(s.Pattern) + ")", words: "match " + s.Pattern})
	}
	// The server passes over a format that it does not know.
	if strfmt.Default.ContainsName(s.Format) {
		all = append(all, demand{test: formats[strings.ReplaceAll(s.Format, "-", "")], words: "have the format " + s.Format})
	}
	return all
}

func enumDemand(s *props) []demand {
	if len(s.Enum) == 0 {
		return nil
	}
	var values []string
	for _, value := range s.Enum {
		values = append(values, string(value.Raw))
	}
	isUnlisted := func(value apiextensionsv1.JSON) bool { return !slices.Contains(values, string(value.Raw)) }
	return []demand{{
		test:        "self in " + literal("["+strings.Join(values, ",")+"]"),
		words:       "be one of " + strings.Join(values, ", "),
		isWiderThan: func(other *props) bool { return len(other.Enum) > 0 && !slices.ContainsFunc(other.Enum, isUnlisted) },
	}}
}

// choiceDemands returns the demands of anyOf, oneOf and not.
func choiceDemands(s *props, typeOfWhole string) []demand {
	var all []demand
	add := func(parts []props, format, words string) {
		var tests []string
		for i := range parts {
			tests = append(tests, allOf(wholeDemands(&parts[i], typeOfWhole)))
		}
		switch {
		case slices.Contains(tests, ""):
			all = append(all, demand{words: words})
		case len(tests) > 0:
			all = append(all, demand{test: fmt.Sprintf(format, strings.Join(tests, ", ")), words: words})
		}
	}
	add(s.AnyOf, "true in [%s]", "fit a schema of its anyOf")
	add(s.OneOf, "[%s].exists_one(fits, fits)", "fit exactly one schema of its oneOf")
	if s.Not != nil {
		add([]props{*s.Not}, "!(%s)", "not fit the schema of its not")
	}
	return all
}

// allOf returns one test for several demands, or "" if CEL cannot say one of them.
func allOf(demands []demand) string {
	var tests []string
	for _, d := range demands {
		if d.test == "" {
			return ""
		}
		tests = append(tests, "("+d.test+")")
	}
	return cmp.Or(strings.Join(tests, " && "), "true")
}
