package crd

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"
	"sync"
	"unicode/utf8"

	"go.yaml.in/yaml/v2"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/subtree"
)

// plain returns a CRD as the maps, lists and scalars of its JSON. controller-gen
// gets there by encoding and decoding twice, which takes most of its time.
func plain(crd *apiextensionsv1.CustomResourceDefinition, structs *subtree.Memo[converted]) (map[string]any, error) {
	c := converter{structs: structs}
	content := c.value(reflect.ValueOf(crd).Elem())
	return content.(map[string]any), c.err
}

type converter struct {
	structs *subtree.Memo[converted]
	err     error
}

type converted struct {
	entries map[string]any
	err     error
}

func (c *converter) properties(properties subtree.Properties) converted {
	inner := converter{structs: c.structs}
	entries := inner.entries(reflect.ValueOf(properties))
	return converted{entries, inner.err}
}

func (c *converter) entries(v reflect.Value) map[string]any {
	entries := make(map[string]any, v.Len())
	for key, value := range v.Seq2() {
		entries[key.String()] = c.value(value)
	}
	return entries
}

func (c *converter) value(v reflect.Value) any {
	switch v.Kind() {
	case reflect.Pointer:
		switch typed := v.Interface().(type) {
		case *apiextensionsv1.JSONSchemaPropsOrArray:
			if typed != nil && typed.Schema != nil {
				return c.value(reflect.ValueOf(typed.Schema))
			}
		case *apiextensionsv1.JSONSchemaPropsOrBool:
			if typed != nil && typed.Schema != nil {
				return c.value(reflect.ValueOf(typed.Schema))
			}
		default:
			if !v.IsNil() {
				return c.value(v.Elem())
			}
		}
	case reflect.String:
		// JSON mends a rune that a length limit cut, and YAML folds at U+0085.
		if text := v.String(); utf8.ValidString(text) && !strings.Contains(text, "\u0085") {
			return text
		}
	case reflect.Bool:
		return v.Bool()
	case reflect.Int32, reflect.Int64:
		return v.Int()
	case reflect.Slice:
		if !v.IsNil() {
			items := make([]any, v.Len())
			for i := range items {
				items[i] = c.value(v.Index(i))
			}
			return items
		}
	case reflect.Map:
		properties, isStruct := v.Interface().(subtree.Properties)
		if !isStruct {
			return c.entries(v)
		}
		result := c.structs.Of(properties, c.properties)
		c.err = cmp.Or(result.err, c.err)
		return result.entries
	case reflect.Struct:
		if fields := fieldsOf(v.Type()); fields != nil {
			entries := map[string]any{}
			c.addFields(entries, v, fields)
			return entries
		}
	}
	return c.throughJSON(v.Interface())
}

func (c *converter) addFields(entries map[string]any, v reflect.Value, fields []field) {
	for _, f := range fields {
		value := v.Field(f.index)
		isEmpty := value.IsZero() || (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.Len() == 0
		switch {
		case f.name == "":
			c.addFields(entries, value, fieldsOf(value.Type()))
		case !f.optional || !isEmpty:
			entries[f.name] = c.value(value)
		}
	}
}

// throughJSON takes controller-gen's way, for numbers and values with an
// encoding of their own.
func (c *converter) throughJSON(value any) (decoded any) {
	var err error
	if raw, ok := value.(apiextensionsv1.JSON); ok {
		err = utiljson.Unmarshal(raw.Raw, &value)
	}
	var text []byte
	if err == nil {
		text, err = json.Marshal(value)
	}
	if err == nil {
		err = yaml.Unmarshal(text, &decoded)
	}
	if err != nil {
		c.err = err
	}
	return decoded
}

type field struct {
	index    int
	name     string
	optional bool
}

var fieldCache sync.Map // reflect.Type to []field

// fieldsOf returns nil for a struct that encodes itself.
func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	if !t.Implements(reflect.TypeFor[json.Marshaler]()) {
		fields = []field{}
		for i := range t.NumField() {
			name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
			fields = append(fields, field{i, name, strings.Contains(options, "omit")})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}
