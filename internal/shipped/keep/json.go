package keep

import (
	"bytes"
	"crypto/sha256"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

func conversionEncodesItself(t reflect.Type) bool {
	switch reflect.New(t).Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}

// conversionIsStruct reports whether a type's JSON has its fields.
func conversionIsStruct(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !conversionEncodesItself(t)
}

// conversionIsCollection reports whether a type is a map, or a list of more than scalars.
func conversionIsCollection(t reflect.Type) bool {
	if t.Kind() != reflect.Map && t.Kind() != reflect.Slice || conversionEncodesItself(t) {
		return false
	}
	item := t.Elem()
	if item.Kind() == reflect.Pointer {
		item = item.Elem()
	}
	return t.Kind() == reflect.Map || item.Kind() == reflect.Map || item.Kind() == reflect.Slice || conversionIsStruct(item)
}

// conversionFields returns the indexes of a struct's fields by JSON name. The root's own are never saved.
func conversionFields(path string, t reflect.Type) map[string][]int {
	fields := map[string][]int{}
	for i := 0; i < t.NumField(); i++ {
		field := t.Field(i)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		inner := field.Type
		if inner.Kind() == reflect.Pointer && field.IsExported() {
			inner = inner.Elem()
		}
		switch {
		case field.Anonymous && name == "" && inner.Kind() == reflect.Struct:
			for name, index := range conversionFields(path, inner) {
				if fields[name] == nil {
					fields[name] = append([]int{i}, index...)
				}
			}
		case !field.IsExported() || field.Tag.Get("json") == "-":
		case path == "" && (name == "apiVersion" || name == "kind" || name == "metadata"):
		case name == "":
			fields[field.Name] = []int{i}
		default:
			fields[name] = []int{i}
		}
	}
	return fields
}

// conversionField gives a zero value for a field behind an inlined nil pointer.
func conversionField(value reflect.Value, index []int) reflect.Value {
	if field, err := value.FieldByIndexErr(index); err == nil {
		return field
	}
	return reflect.Zero(value.Type().FieldByIndex(index).Type)
}

// conversionSettable creates the inlined structs on the way to a field.
func conversionSettable(value reflect.Value, index []int) reflect.Value {
	for _, i := range index {
		if value.Kind() == reflect.Pointer && value.IsNil() {
			value.Set(reflect.New(value.Type().Elem()))
		}
		value = reflect.Indirect(value).Field(i)
	}
	return value
}

// conversionAddress returns a pointer to a copy, so that a MarshalJSON with either receiver is called.
func conversionAddress(value reflect.Value) any {
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer.Interface()
}

// conversionContent returns a value's JSON without empty fields. So it stays the same when
// a type gains a field, and when the server drops a null.
func conversionContent(value any) any {
	// A value without JSON is refused where it is saved or sent.
	text, _ := json.Marshal(value)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var content any
	_ = decoder.Decode(&content)
	return conversionWithoutEmpty(content)
}

func conversionWithoutEmpty(content any) any {
	switch content := content.(type) {
	case map[string]any:
		for name, value := range content {
			value = conversionWithoutEmpty(value)
			content[name] = value
			if value == nil || value == false || value == "" || value == json.Number("0") {
				delete(content, name)
			}
		}
		if len(content) == 0 {
			return nil
		}
	case []any:
		for i := range content {
			content[i] = conversionWithoutEmpty(content[i])
		}
		if len(content) == 0 {
			return nil
		}
	}
	return content
}

// conversionDigest is empty for an empty value.
func conversionDigest(value reflect.Value) string {
	if value.IsZero() {
		return ""
	}
	content := conversionContent(conversionAddress(value))
	if content == nil {
		return ""
	}
	text, _ := json.Marshal(content)
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:8])
}

// conversionAgrees reports whether each part of some content is as in a or as in b.
func conversionAgrees(content, a, b any) bool {
	if reflect.DeepEqual(content, a) || reflect.DeepEqual(content, b) {
		return true
	}
	if items, isList := content.([]any); isList {
		ofA, _ := a.([]any)
		ofB, _ := b.([]any)
		for i, item := range items {
			if len(ofA) != len(items) || len(ofB) != len(items) || !conversionAgrees(item, ofA[i], ofB[i]) {
				return false
			}
		}
		return true
	}
	fields, isObject := content.(map[string]any)
	ofA, isObjectInA := a.(map[string]any)
	ofB, _ := b.(map[string]any)
	for _, named := range []map[string]any{fields, ofA} {
		for name := range named {
			if !conversionAgrees(fields[name], ofA[name], ofB[name]) {
				return false
			}
		}
	}
	return isObject || content == nil && isObjectInA
}
