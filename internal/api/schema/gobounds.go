package schema

import (
	"encoding/json"
	"go/types"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/subtree"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// This file is the setting go-bounds.
//
// controller-tools describes a uint16 as any integer, and a metav1.Duration as any string. The
// server then stores 70000 or "1d", a Go client fails to decode that one object, and so its whole
// List fails. The bounds here make the server refuse such values, and no others. They come on top
// of what markers and overrides demand, and replace none of that.

// withGoBounds returns the schema of a node with the bounds of every Go type in it.
//
// It changes no schema in place, since the uses of a struct share one map of properties. The
// uses share the bounded map too.
func (b *builder) withGoBounds(n *Node) props {
	bounded := n.WithinGoType(*n.Schema)
	switch element := n.Child(Element); {
	case len(n.Children) == 0:
	case element == nil:
		bounded.Properties = b.bounded.Of(n.Schema.Properties, func(fields subtree.Properties) subtree.Properties {
			fields = maps.Clone(fields)
			for _, child := range n.Children {
				fields[child.Name] = b.withGoBounds(child)
			}
			return fields
		})
	case bounded.Items != nil:
		bounded.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: new(b.withGoBounds(element))}
	default:
		bounded.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: new(b.withGoBounds(element))}
	}
	return bounded
}

// WithinGoType returns a schema that also refuses what the node's Go type cannot decode.
// It does not look below the node, and leaves alone a schema whose own bounds or enum do that already.
func (n *Node) WithinGoType(s props) props {
	if n.Parent == nil {
		return s
	}
	bounded := n.addGoBounds(s)
	isRefused := func(value apiextensionsv1.JSON) bool { return !meetsBounds(bounded, value) }
	if len(s.Enum) > 0 && !slices.ContainsFunc(s.Enum, isRefused) {
		return s
	}
	return bounded
}

// meetsBounds reports whether a value passes the sort of keywords that this file adds.
func meetsBounds(s props, value apiextensionsv1.JSON) bool {
	var number float64
	var text string
	isNumber, isText := json.Unmarshal(value.Raw, &number) == nil, json.Unmarshal(value.Raw, &text) == nil
	matches := func(pattern string) bool {
		// The server reports a pattern that does not compile.
		isMatch, _ := regexp.MatchString(pattern, text)
		return isMatch
	}
	return !demands(s, func(part props) bool {
		isOutside := part.Minimum != nil && number < *part.Minimum || part.Maximum != nil && number > *part.Maximum
		isMalformed := !matches(part.Pattern) || part.Not != nil && matches(part.Not.Pattern)
		return isNumber && isOutside || isText && isMalformed
	})
}

func (n *Node) addGoBounds(s props) props {
	decoder := decoderOf(n.GoType())
	switch {
	case decoder == nil && !n.HasOwnCodec():
		return withinBasicType(s, n.GoType())
	case decoder == nil:
		return s
	case s.Type == "object":
		return keepingContent(s, decoder)
	case s.Type == "string" || s.XIntOrString:
		return withinSyntax(s, decoder)
	}
	return s
}

// decoderOf returns the type whose UnmarshalJSON reads a value, or nil. For a struct that
// embeds metav1.Duration, that is metav1.Duration.
func decoderOf(t types.Type) types.Type {
	if _, isNamed := t.(*types.Named); !isNamed {
		return nil
	}
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, "UnmarshalJSON")
	method, isMethod := found.(*types.Func)
	if !isMethod {
		return nil
	}
	return load.Pointee(method.Signature().Recv().Type())
}

func withinBasicType(s props, t types.Type) props {
	basic, isBasic := t.Underlying().(*types.Basic)
	if !isBasic || s.Type != "integer" && s.Type != "number" {
		return s
	}
	// The server holds integers as int64, and knows the format int32.
	switch basic.Kind() {
	case types.Int8:
		return atMost(atLeast(s, math.MinInt8), math.MaxInt8)
	case types.Int16:
		return atMost(atLeast(s, math.MinInt16), math.MaxInt16)
	case types.Uint8:
		return atMost(atLeast(s, 0), math.MaxUint8)
	case types.Uint16:
		return atMost(atLeast(s, 0), math.MaxUint16)
	case types.Uint32:
		return atMost(atLeast(s, 0), math.MaxUint32)
	case types.Uint, types.Uint64, types.Uintptr:
		return atLeast(s, 0)
	case types.Float32:
		// A maximum this large would overflow in the server, and refuse every whole number.
		if s.Type == "number" && s.Format == "" {
			s.Format = "float"
		}
	}
	return s
}

func withinSyntax(s props, decoder types.Type) props {
	switch {
	case load.IsNamed(decoder, load.MetaV1, "Duration") && s.Type == "string":
		return avoiding(matching(s, durationPattern), endlessDurationPattern)
	case load.IsNamed(decoder, load.MetaV1, "Time"):
		return matching(s, timePattern)
	case load.IsNamed(decoder, load.MetaV1, "MicroTime"):
		return matching(s, microTimePattern)
	case load.IsNamed(decoder, "k8s.io/apimachinery/pkg/util/intstr", "IntOrString") && s.XIntOrString:
		return atMost(atLeast(s, math.MinInt32), math.MaxInt32)
	case load.IsNamed(decoder, "k8s.io/apimachinery/pkg/api/resource", "Quantity"):
		if s.Pattern == looseQuantityPattern {
			s.Pattern = quantityPattern
		}
		return matching(s, quantityPattern)
	}
	return s
}

// keepingContent is for a struct that reads its own JSON and has no fields to describe, such as
// unstructured.Unstructured. The server would prune all its content. An Unstructured
// that is left without a kind cannot be decoded either.
func keepingContent(s props, decoder types.Type) props {
	if len(s.Properties) > 0 || s.AdditionalProperties != nil {
		return s
	}
	s.XPreserveUnknownFields = new(true)
	if load.IsNamed(decoder, load.MetaV1+"/unstructured", "Unstructured") && !s.XEmbeddedResource {
		s.Properties = subtree.Properties{
			"kind": {Type: "string", MinLength: new(int64(1))},
			// Go passes over an apiVersion that is no text, and refuses one with two slashes.
			"apiVersion": {XPreserveUnknownFields: new(true), Pattern: `^[^/]*/?[^/]*$`},
		}
		s.Required = []string{"kind"}
	}
	return s
}

// The functions below each add one keyword. If the schema has that keyword with another value,
// the new one goes into allOf, so that both hold.

func atLeast(s props, limit float64) props {
	switch {
	case demands(s, func(part props) bool { return part.Minimum != nil && *part.Minimum >= limit }):
	case s.Minimum == nil && !s.ExclusiveMinimum:
		s.Minimum = &limit
	default:
		s.AllOf = slices.Concat(s.AllOf, []props{{Minimum: &limit}})
	}
	return s
}

func atMost(s props, limit float64) props {
	// A uint32 has the format int32. Beside that, a larger maximum makes newer servers refuse every value.
	fitsFormat := s.Format != "int32" || limit <= math.MaxInt32
	switch {
	case demands(s, func(part props) bool { return part.Maximum != nil && *part.Maximum <= limit }):
	case s.Maximum == nil && !s.ExclusiveMaximum && fitsFormat:
		s.Maximum = &limit
	default:
		s.AllOf = slices.Concat(s.AllOf, []props{{Maximum: &limit}})
	}
	return s
}

func matching(s props, pattern string) props {
	switch {
	case demands(s, func(part props) bool { return part.Pattern == pattern }):
	case s.Pattern == "":
		s.Pattern = pattern
	default:
		s.AllOf = slices.Concat(s.AllOf, []props{{Pattern: pattern}})
	}
	return s
}

func avoiding(s props, pattern string) props {
	avoided := &props{Pattern: pattern}
	switch {
	case demands(s, func(part props) bool { return reflect.DeepEqual(part.Not, avoided) }):
	case s.Not == nil:
		s.Not = avoided
	default:
		s.AllOf = slices.Concat(s.AllOf, []props{{Not: avoided}})
	}
	return s
}

// demands reports whether a schema, or one of the parts in its allOf, passes a test.
func demands(s props, test func(props) bool) bool {
	return test(s) || slices.ContainsFunc(s.AllOf, func(part props) bool { return demands(part, test) })
}
