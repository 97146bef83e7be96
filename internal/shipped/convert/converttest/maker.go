package converttest

import (
	"maps"
	"math/rand"
	"slices"
)

// maker makes random values for a schema.
type maker struct {
	*rand.Rand
	words []string
}

var usualWords = []string{"", "a", "b", "c", "5", "90s", "1m30s", "2m", "1Gi", "50%", "true", "a:80", "example.com"}

// value returns nil if it finds none that the schema takes.
func (m maker) value(s *schema) any {
	switch {
	case s.Items != nil:
		return m.list(s)
	case s.AdditionalProperties != nil:
		entries := object{}
		for _, key := range []string{"1", "2"} {
			if value := m.value(s.AdditionalProperties); value != nil && m.Intn(2) == 0 {
				entries[key] = value
			}
		}
		return entries
	case s.Type == "object":
		fields := object{}
		for _, name := range sortedKeys(s.Properties) {
			if value := m.value(s.Properties[name]); value != nil && (slices.Contains(s.Required, name) || m.Intn(4) > 0) {
				fields[name] = value
			}
		}
		return fields
	}
	for tries := 0; tries < 20; tries++ {
		if value := m.scalar(s); s.fault(value) == "" {
			return value
		}
	}
	return nil
}

func (m maker) list(s *schema) any {
	items, isTaken := []any{}, map[string]bool{}
	for count := m.Intn(4); count > 0; count-- {
		item := m.value(s.Items)
		identity := string(encode(item))
		if fields, isObject := item.(object); isObject && len(s.Keys) > 0 {
			identity = string(encode(withoutEmpty(object{"key": fields[s.Keys[0]]})))
		}
		if item != nil && !isTaken[identity] && s.allows(append(slices.Clip(items), item)) {
			items, isTaken[identity] = append(items, item), true
		}
	}
	return items
}

func (m maker) scalar(s *schema) any {
	switch {
	case len(s.Enum) > 0:
		return s.Enum[m.Intn(len(s.Enum))]
	case s.Format == "date-time":
		return "2020-01-02T03:04:05Z"
	case s.isPicky() && s.Example != nil:
		return s.Example
	case s.isPicky():
		return s.Default
	case s.Type == "boolean":
		return m.Intn(2) == 0
	case s.Type == "integer" || s.Type == "number":
		number := []int64{0, 1, 2, 60, m.Int63n(100), m.Int63n(100)}[m.Intn(6)]
		if s.Minimum != nil && *s.Minimum > 0 {
			number += int64(*s.Minimum)
		}
		return number
	case len(m.words) > 0 && m.Intn(3) == 0:
		return m.words[m.Intn(len(m.words))]
	}
	return usualWords[m.Intn(len(usualWords))]
}

// isPicky reports whether a value has a rule or format that the test cannot evaluate, and that a random value may break.
func (s *schema) isPicky() bool {
	restricts := func(rule any) bool { return rule.(object)["rule"] != "self == oldSelf" }
	return slices.ContainsFunc(s.Rules, restricts) || s.Type == "string" && s.Format != ""
}

// edit returns a copy of a value in which one part has been made anew, or removed.
func (m maker) edit(s *schema, value any) any {
	if items, isList := value.([]any); isList && len(items) > 0 && s.Items != nil && m.Intn(3) > 0 {
		items = slices.Clone(items)
		at := m.Intn(len(items))
		if items[at] = m.edit(s.Items, items[at]); items[at] == nil || m.Intn(4) == 0 {
			return slices.Delete(items, at, at+1)
		}
		return items
	}
	fields, isObject := value.(object)
	if !isObject || len(s.Properties) == 0 {
		return m.value(s)
	}
	fields = maps.Clone(fields)
	name := sortedKeys(s.Properties)[m.Intn(len(s.Properties))]
	if fields[name] = m.edit(s.Properties[name], fields[name]); fields[name] == nil || m.Intn(8) == 0 {
		delete(fields, name)
	}
	return fields
}
