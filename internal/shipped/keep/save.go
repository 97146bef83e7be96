package keep

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// save returns what it takes to get from plain to own, or nil if they are the same.
func (v *conversionVersion) save(path string, own, plain reflect.Value) (*conversionNode, error) {
	if reflect.DeepEqual(own.Interface(), plain.Interface()) {
		return nil, nil
	}
	if own.Kind() == reflect.Pointer && !own.IsNil() && conversionIsStruct(own.Type().Elem()) {
		return v.saveOptional(path, own, plain)
	}
	parts, isDivisible := v.parts(path, own, plain)
	if !isDivisible {
		return conversionSaveWhole(own, plain)
	}
	node := &conversionNode{In: map[string]*conversionNode{}}
	for name, part := range parts {
		child, err := v.save(part.path, part.own, part.plain)
		if err != nil {
			return nil, err
		}
		if child != nil {
			node.In[name] = child
		}
	}
	if len(node.In) == 0 {
		return nil, nil
	}
	return node, nil
}

// saveOptional saves field by field even if plain is unset, since a later edit may move a field into it.
func (v *conversionVersion) saveOptional(path string, own, plain reflect.Value) (*conversionNode, error) {
	if !plain.IsNil() {
		return v.save(path, own.Elem(), plain.Elem())
	}
	node, err := v.save(path, own.Elem(), reflect.Zero(own.Type().Elem()))
	if node == nil {
		node = &conversionNode{}
	}
	node.IsNew = true
	return node, err
}

func conversionSaveWhole(own, plain reflect.Value) (*conversionNode, error) {
	value, err := json.Marshal(conversionAddress(own))
	if other, _ := json.Marshal(conversionAddress(plain)); err != nil || string(value) == string(other) {
		return nil, err
	}
	return &conversionNode{Value: value, Was: conversionDigest(plain)}, nil
}

// conversionPart is one place in two values.
type conversionPart struct {
	path       string
	own, plain reflect.Value
}

func (p conversionPart) isEmpty() bool {
	return (p.own.Kind() == reflect.Slice || p.own.Kind() == reflect.Map) && p.own.Len() == 0 && p.plain.Len() == 0
}

// parts matches the fields, entries or items of two values, if each has its counterpart.
func (v *conversionVersion) parts(path string, own, plain reflect.Value) (map[string]conversionPart, bool) {
	parts := map[string]conversionPart{}
	switch {
	case conversionIsStruct(own.Type()):
		for name, index := range conversionFields(path, own.Type()) {
			part := conversionPart{path + "." + name, conversionField(own, index), conversionField(plain, index)}
			omitsEmpty := strings.Contains(own.Type().FieldByIndex(index).Tag.Get("json"), ",omitempty")
			if !omitsEmpty || !part.isEmpty() {
				parts[name] = part
			}
		}
	case !conversionIsCollection(own.Type()) || own.Len() != plain.Len() || own.Len() == 0:
		return nil, false
	case own.Kind() == reflect.Map:
		for _, key := range own.MapKeys() {
			if !plain.MapIndex(key).IsValid() {
				return nil, false
			}
			parts[fmt.Sprint(key)] = conversionPart{path + "[*]", own.MapIndex(key), plain.MapIndex(key)}
		}
	case conversionIsReordered(own, plain, v.keys[path]):
		return nil, false
	default:
		for i, item := range conversionItems(plain, v.keys[path]) {
			parts[item.name()] = conversionPart{path + "[*]", own.Index(i), plain.Index(i)}
		}
	}
	return parts, true
}
