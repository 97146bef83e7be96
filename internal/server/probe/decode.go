package probe

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// linkedTypes are the types with JSON methods whose code is linked into crdsmith.
var linkedTypes = []reflect.Type{
	reflect.TypeFor[metav1.Duration](), reflect.TypeFor[metav1.Time](), reflect.TypeFor[metav1.MicroTime](),
	reflect.TypeFor[resource.Quantity](), reflect.TypeFor[intstr.IntOrString](),
}

// newValueOf returns a pointer to the zero value of a node of a linked type, or nil.
func newValueOf(n *schema.Node) any {
	for _, t := range linkedTypes {
		if load.IsNamed(n.GoType(), t.PkgPath(), t.Name()) {
			return reflect.New(t).Interface()
		}
	}
	return nil
}

var hugeExponent = regexp.MustCompile(`[eE][-+]?0*[1-9]\d{5}`)

// Decode returns the error of a Go client that reads a value of the node, as far as the
// code of its types is at hand.
func Decode(n *schema.Node, value json.RawMessage) error {
	into := newValueOf(n)
	if t := integerTypeOf(n); t != nil {
		into = reflect.New(t).Interface()
	}
	if _, isQuantity := into.(*resource.Quantity); isQuantity && hugeExponent.Match(value) {
		return errors.New("the exponent is so large that parsing it can take hours")
	}
	if into != nil {
		return json.Unmarshal(value, into)
	}
	if n.HasOwnCodec() {
		return nil
	}
	if err := decodeShape(n, value); err != nil {
		return err
	}
	for _, part := range partsOf(n, value) {
		if err := Decode(part.node, part.value); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	return nil
}

// decodeShape matters where the schema has no type, or another one than Go.
func decodeShape(n *schema.Node, value json.RawMessage) error {
	switch n.TypeInGo() {
	case n.Schema.Type, "":
		return nil
	case "object":
		return json.Unmarshal(value, &struct{}{})
	case "array":
		return json.Unmarshal(value, &[]json.RawMessage{})
	case "string":
		return json.Unmarshal(value, new(string))
	case "boolean":
		return json.Unmarshal(value, new(bool))
	}
	return json.Unmarshal(value, new(float64))
}

type part struct {
	name  string
	node  *schema.Node
	value json.RawMessage
}

// partsOf returns none for a value of another shape than the node has.
func partsOf(n *schema.Node, value json.RawMessage) []part {
	var parts []part
	var items []json.RawMessage
	if element := n.Child(schema.Element); element != nil && json.Unmarshal(value, &items) == nil {
		for i, item := range items {
			parts = append(parts, part{fmt.Sprint("item ", i), element, item})
		}
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(value, &fields) == nil {
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			if child, rest := n.Descend([]string{name}); len(rest) == 0 {
				parts = append(parts, part{name, child, fields[name]})
			}
		}
	}
	return parts
}
