package converttest

import (
	"fmt"
	"regexp"
	"slices"
	"sort"
	"unicode/utf8"
)

// schema has the keywords that the test goes by. The server's own validator would add modules to
// the go.mod of every API.
type schema struct {
	Type                 string             `json:"type"`
	Format               string             `json:"format"`
	Properties           map[string]*schema `json:"properties"`
	AdditionalProperties *schema            `json:"additionalProperties"`
	Items                *schema            `json:"items"`
	AllOf                []*schema          `json:"allOf"`
	Required             []string           `json:"required"`
	Enum                 []any              `json:"enum"`
	Default              any                `json:"default"`
	Example              any                `json:"example"`
	Pattern              string             `json:"pattern"`
	Minimum              *float64           `json:"minimum"`
	Maximum              *float64           `json:"maximum"`
	ExclusiveMinimum     bool               `json:"exclusiveMinimum"`
	ExclusiveMaximum     bool               `json:"exclusiveMaximum"`
	MinLength            *int               `json:"minLength"`
	MaxLength            *int               `json:"maxLength"`
	MinItems             *int               `json:"minItems"`
	MaxItems             *int               `json:"maxItems"`
	Keys                 []string           `json:"x-kubernetes-list-map-keys"`
	Rules                []any              `json:"x-kubernetes-validations"`
}

// fault returns the first thing in a value that the schema refuses, or "".
func (s *schema) fault(value any) string { return s.faultBeyond(given{}, "", value) }

// faultBeyond passes over what a conversion has been given.
func (s *schema) faultBeyond(g given, path string, value any) string {
	if s == nil || value == nil {
		return ""
	}
	for _, part := range s.AllOf {
		if fault := part.faultBeyond(g, path, value); fault != "" {
			return fault
		}
	}
	isValue := func(allowed any) bool { return string(encode(allowed)) == string(encode(value)) }
	isRefused := len(s.Enum) > 0 && !slices.ContainsFunc(s.Enum, isValue) || !s.allows(value)
	if isRefused && !g.values[likeness(value)] {
		return fmt.Sprintf("%s cannot be %s", path, encode(value))
	}
	items, _ := value.([]any)
	for i, item := range items {
		if fault := s.Items.faultBeyond(g, fmt.Sprint(path, "[", i, "]"), item); fault != "" {
			return fault
		}
	}
	fields, isObject := value.(object)
	for _, name := range s.Required {
		hasDefault := s.Properties[name] != nil && s.Properties[name].Default != nil
		if isObject && fields[name] == nil && !hasDefault && !g.optional[name] {
			return path + "." + name + " is required"
		}
	}
	for _, name := range sortedKeys(fields) {
		if fault := s.inside(name).faultBeyond(g, path+"."+name, fields[name]); fault != "" {
			return fault
		}
	}
	return ""
}

func (s *schema) inside(name string) *schema {
	if s.AdditionalProperties != nil {
		return s.AdditionalProperties
	}
	return s.Properties[name]
}

// allows goes by the bounds of a value's own type.
func (s *schema) allows(value any) bool {
	isWithin := func(size int, least, most *int) bool {
		return (least == nil || size >= *least) && (most == nil || size <= *most)
	}
	switch value := value.(type) {
	case int64:
		return s.allows(float64(value))
	case float64:
		isLow := s.Minimum != nil && (value < *s.Minimum || value == *s.Minimum && s.ExclusiveMinimum)
		isHigh := s.Maximum != nil && (value > *s.Maximum || value == *s.Maximum && s.ExclusiveMaximum)
		return !isLow && !isHigh
	case string:
		matches, _ := regexp.MatchString(s.Pattern, value)
		return matches && isWithin(utf8.RuneCountInString(value), s.MinLength, s.MaxLength)
	case []any:
		return isWithin(len(value), s.MinItems, s.MaxItems)
	}
	return true
}

// words returns the strings that the schema gives as enum values, defaults or examples.
func (s *schema) words() []string {
	if s == nil {
		return nil
	}
	words := append(s.Items.words(), s.AdditionalProperties.words()...)
	for _, value := range append([]any{s.Default, s.Example}, s.Enum...) {
		if word, isText := value.(string); isText {
			words = append(words, word)
		}
	}
	for _, name := range sortedKeys(s.Properties) {
		words = append(words, s.Properties[name].words()...)
	}
	return words
}

func sortedKeys[T any](fields map[string]T) []string {
	var names []string
	for name := range fields {
		names = append(names, name)
	}
	sort.Strings(names)
	return names
}
