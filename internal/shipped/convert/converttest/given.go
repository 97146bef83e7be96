package converttest

import (
	"fmt"
	"slices"
)

// given is what a conversion has been given, so that the test can tell it from what the conversion has made.
//
// One version may be stricter than the other. A value that passes as it is, and that only the
// first version allows, is no mistake: the admission policy refuses it.
type given struct {
	// values holds each value of the object at any depth, and optional the name of each optional field of its schema.
	values, optional map[string]bool
}

func givenIn(obj object, s *schema) given {
	g := given{map[string]bool{}, map[string]bool{}}
	g.addValue(obj)
	g.addSchema(s)
	return g
}

// likeness returns the text by which values are compared. For a list, that is only its length, since its items may
// have been converted.
func likeness(value any) string {
	if items, isList := value.([]any); isList {
		return fmt.Sprint(len(items), " items")
	}
	return string(encode(value))
}

func (g given) addValue(value any) {
	g.values[likeness(value)] = true
	items, _ := value.([]any)
	fields, _ := value.(object)
	for _, item := range items {
		g.addValue(item)
	}
	for _, field := range fields {
		g.addValue(field)
	}
}

func (g given) addSchema(s *schema) {
	if s == nil {
		return
	}
	g.addSchema(s.Items)
	g.addSchema(s.AdditionalProperties)
	for name, field := range s.Properties {
		g.optional[name] = g.optional[name] || !slices.Contains(s.Required, name)
		g.addSchema(field)
	}
}
