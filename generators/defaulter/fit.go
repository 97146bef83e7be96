package defaulter

import (
	"encoding/base64"
	"encoding/json"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The functions here tell whether a default fits its type. A default that does not fit would fail to compile, or
// make the generated code panic while decoding it.

// literalOf returns decoded JSON as a Go constant of a type, or "" if it is none.
func literalOf(decoded any, t types.Type) string {
	var literal string
	switch decoded := decoded.(type) {
	case string:
		literal = strconv.Quote(decoded)
	case json.Number:
		literal = strings.ToLower(decoded.String()) // as gofmt writes an exponent
	case bool:
		literal = strconv.FormatBool(decoded)
	}
	if !isConstantOf(literal, t) {
		return ""
	}
	return literal
}

// isConstantOf lets the type checker say whether a literal can be assigned to a type.
func isConstantOf(literal string, t types.Type) bool {
	basic, isBasic := t.Underlying().(*types.Basic)
	if !isBasic || literal == "" {
		return false
	}
	_, err := types.Eval(token.NewFileSet(), nil, token.NoPos, "[]"+basic.Name()+"{"+literal+"}")
	return err == nil
}

// converts reports whether a constant or variable can be the value of a type.
func converts(symbol types.Object, t types.Type) bool {
	wanted, isBasic := t.Underlying().(*types.Basic)
	given, isGivenBasic := symbol.Type().Underlying().(*types.Basic)
	switch {
	case !isBasic || !isGivenBasic:
		return false
	case given.Kind() == types.Invalid:
		return true // It comes from a package that the run has no need to check.
	}
	if known, isConstant := symbol.(*types.Const); isConstant && known.Val().Kind() == constant.Float {
		return isConstantOf(known.Val().String(), t)
	} else if isConstant {
		return isConstantOf(known.Val().ExactString(), t)
	}
	return given.Info()&wanted.Info()&(types.IsString|types.IsBoolean) != 0 ||
		given.Info()&types.IsNumeric != 0 && wanted.Info()&types.IsNumeric != 0
}

// fragment is a part of a JSON value, with the type that it is decoded into.
type fragment struct {
	decoded  any
	expected types.Type
}

func (f *fragment) text() string {
	text, _ := json.Marshal(f.decoded) // It has come from JSON.
	return string(text)
}

// findMisfit returns the first part that encoding/json would refuse. It trusts a type that decodes itself.
func findMisfit(all *wire.Set, decoded any, t types.Type) *fragment {
	levels := levelsOf(t)
	t = levels[len(levels)-1]
	_, isText := decoded.(string)
	if decoded == nil || load.HasMethod(t, "UnmarshalJSON") || isText && load.HasMethod(t, "UnmarshalText") {
		return nil
	}
	parts, fits := partsOfJSON(decoded, all.Of(t))
	if !fits {
		return &fragment{decoded, t}
	}
	for _, part := range parts {
		if found := findMisfit(all, part.decoded, part.expected); found != nil {
			return found
		}
	}
	return nil
}

// partsOfJSON pairs the items or members of a value with their types, if its own shape fits.
func partsOfJSON(decoded any, t *wire.Type) (parts []fragment, fits bool) {
	items, isList := decoded.([]any)
	members, isObject := decoded.(map[string]any)
	switch shape := t.Go.Underlying().(type) {
	case *types.Interface:
		return nil, shape.Empty()
	case *types.Basic:
		number, isNumber := decoded.(json.Number)
		isFraction := isNumber && strings.ContainsAny(number.String(), ".eE")
		return nil, literalOf(decoded, t.Go) != "" && (!isFraction || shape.Info()&types.IsFloat != 0)
	case *types.Struct:
		for _, key := range slices.Sorted(maps.Keys(members)) {
			if field := fieldFor(key, t); field != nil {
				parts = append(parts, fragment{members[key], field})
			}
		}
		return parts, isObject
	case *types.Map:
		for _, key := range slices.Sorted(maps.Keys(members)) {
			parts = append(parts, fragment{members[key], shape.Elem()})
		}
		return parts, isObject
	case interface{ Elem() types.Type }:
		for _, item := range items {
			parts = append(parts, fragment{item, shape.Elem()})
		}
		return parts, isList || isBytes(decoded, shape.Elem())
	}
	return nil, false
}

func isBytes(decoded any, element types.Type) bool {
	text, isText := decoded.(string)
	_, err := base64.StdEncoding.DecodeString(text)
	return isText && err == nil && types.Identical(element.Underlying(), types.Typ[types.Byte])
}

// fieldFor returns the type that encoding/json decodes a member into. It is nil
// if that ignores the member, or takes it from inside a string.
func fieldFor(key string, t *wire.Type) types.Type {
	for _, p := range t.Properties() {
		if strings.EqualFold(key, p.Name()) && !p.Field().IsQuoted() {
			return p.Field().Go()
		}
	}
	return nil
}
