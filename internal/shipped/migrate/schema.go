package migrate

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// schema is what a node of a CRD says about the shape and the ownership of a value.
type schema struct {
	Type                 string
	Properties           map[string]*schema
	Items                *schema
	AdditionalProperties *schema
	Enum                 []any
	ListType             string   `json:"x-kubernetes-list-type"`
	ListMapKeys          []string `json:"x-kubernetes-list-map-keys"`
	MapType              string   `json:"x-kubernetes-map-type"`
	KeepsUnknown         bool     `json:"x-kubernetes-preserve-unknown-fields"`
	IsResource           bool     `json:"x-kubernetes-embedded-resource"`
}

// anything is the schema of a value that the CRD does not describe.
var anything = &schema{KeepsUnknown: true}

// UnmarshalJSON also takes the boolean that additionalProperties can be.
func (s *schema) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		s.KeepsUnknown = true
		return nil
	}
	type fieldsOnly schema
	return json.Unmarshal(text, (*fieldsOnly)(s))
}

// field returns nil for a field that the server prunes.
func (s *schema) field(name string) *schema {
	switch {
	case s.Properties[name] != nil:
		return s.Properties[name]
	case s.AdditionalProperties != nil:
		return s.AdditionalProperties
	case s.KeepsUnknown:
		return anything
	}
	return nil
}

// at returns nil if the schema, which may be nil itself, has no such path.
func (s *schema) at(path fieldpath.Path) *schema {
	switch {
	case s == nil || len(path) == 0:
		return s
	case path[0].FieldName != nil:
		return s.field(*path[0].FieldName).at(path[1:])
	}
	return s.Items.at(path[1:])
}

// has reports whether the schema has a path, which is given as in a Move.
func (s *schema) has(names []string) bool {
	switch {
	case s == nil || len(names) == 0:
		return s != nil
	case s.Items != nil:
		return names[0] == Each && s.Items.has(names[1:])
	}
	return s.field(names[0]).has(names[1:])
}

func (s *schema) isScalar() bool { return s.Type != "object" && s.Type != "array" && !s.KeepsUnknown }

// isAtomic reports whether one path owns all of a list or an object.
func (s *schema) isAtomic() bool {
	return s.MapType == "atomic" || s.Type == "array" && s.ListType != "map" && s.ListType != "set"
}

// part is a value in an object.
type part struct {
	value  any
	schema *schema
	// path is its name in managedFields, and pointer in a JSON patch.
	path    fieldpath.Path
	pointer string
	// isField is false for an item of a list, and for an entry of a map.
	isField bool
}

// contentOf returns the part for an object, without what all versions have alike.
func contentOf(obj map[string]any, root *schema) part {
	content := maps.Clone(obj)
	maps.DeleteFunc(content, func(name string, _ any) bool { return isCommon(name) })
	return part{value: content, schema: root}
}

func isCommon(name string) bool { return name == "apiVersion" || name == "kind" || name == "metadata" }

// children returns the parts that a manager can own by themselves.
func (p part) children() []part {
	isInSet := len(p.path) > 0 && p.path[len(p.path)-1].Value != nil
	if p.schema.isAtomic() || isInSet {
		return nil
	}
	var all []part
	add := func(value any, s *schema, element fieldpath.PathElement, token string) {
		if s == nil {
			s = anything
		}
		all = append(all, part{value, s, extended(p.path, element), p.pointer + "/" + pointerEscapes.Replace(token), p.schema.Properties[token] != nil})
	}
	fields, _ := p.value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		add(fields[name], p.schema.field(name), fieldpath.PathElement{FieldName: &name}, name)
	}
	if items, isList := p.value.([]any); isList && p.schema.Type == "array" {
		for i, item := range items {
			add(item, p.schema.Items, p.schema.elementFor(item), strconv.Itoa(i))
		}
	}
	return all
}

// elementFor returns the name of an item in a set, or in a list with keys.
func (s *schema) elementFor(item any) fieldpath.PathElement {
	if s.ListType == "set" {
		whole := value.NewValueInterface(item)
		return fieldpath.PathElement{Value: &whole}
	}
	var key value.FieldList
	fields, _ := item.(map[string]any)
	for _, name := range s.ListMapKeys {
		if field, isSet := fields[name]; isSet {
			key = append(key, value.Field{Name: name, Value: value.NewValueInterface(field)})
		}
	}
	key.Sort()
	return fieldpath.PathElement{Key: &key}
}

// descendants returns all that a manager can own below the part, each before its own children.
func (p part) descendants() []part {
	var all []part
	for _, child := range p.children() {
		all = append(append(all, child), child.descendants()...)
	}
	return all
}

// find returns the parts that a path from another version stands for. That version may give a list other
// keys, or have separate owners inside a value that is atomic here.
func (p part) find(path fieldpath.Path) []part {
	if len(path) == 0 || p.schema.isAtomic() {
		return []part{p}
	}
	var found []part
	for _, child := range p.children() {
		if child.isNamed(path[0]) {
			found = append(found, child.find(path[1:])...)
		}
	}
	return found
}

func (p part) isNamed(element fieldpath.PathElement) bool {
	switch {
	case element.Value != nil:
		return value.Equals(*element.Value, value.NewValueInterface(p.value))
	case element.Key != nil:
		fields, _ := p.value.(map[string]any)
		differs := func(key value.Field) bool { return !value.Equals(key.Value, value.NewValueInterface(fields[key.Name])) }
		return len(*element.Key) > 0 && !slices.ContainsFunc(*element.Key, differs)
	}
	return element.Equals(p.path[len(p.path)-1])
}

func extended(path fieldpath.Path, more ...fieldpath.PathElement) fieldpath.Path {
	return slices.Concat(path, more)
}

// isKey reports whether a path leads to one of the keys of a list's item.
func isKey(path fieldpath.Path) bool {
	last := len(path) - 1
	if last < 1 || path[last].FieldName == nil || path[last-1].Key == nil {
		return false
	}
	return slices.ContainsFunc(*path[last-1].Key, func(key value.Field) bool { return key.Name == *path[last].FieldName })
}

// general returns a path as it reads for all items, such as .spec.ports[*].name.
func general(path fieldpath.Path) string {
	text := ""
	for _, element := range path {
		if element.FieldName == nil {
			text += Each
		} else {
			text += element.String()
		}
	}
	return text
}
