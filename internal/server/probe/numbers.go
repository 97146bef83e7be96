package probe

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// The server does not compare numbers as arithmetic does. If a value is a whole number, the server
// first turns each bound and multipleOf into an int64: 10.5 becomes 10, 0.5 becomes 0, and 2^63
// overflows. And if a keyword does not fit an integer's type and format, the server refuses every value.
//
// So the functions here do not reason about the keywords. They try the whole numbers around each
// keyword, which is where a verdict can change, on the server's own validator.

type props = apiextensionsv1.JSONSchemaProps

// NewlyRefusedNumber returns a whole number that the old schema takes, and that the bounds or
// multipleOf of the current one refuse.
func NewlyRefusedNumber(old, current props) (number int64, isFound bool) {
	if !hasNumberKeywords(current) || slices.ContainsFunc(withAllOf(current), hasEndlessKeyword) {
		return 0, false
	}
	wasTaken, isTaken := takes(old), takes(onlyNumberKeywords(current))
	fitsFormat := takes(props{Type: current.Type, Format: current.Format, XIntOrString: current.XIntOrString})
	return firstEdge([]props{old, current}, func(n int64) bool { return wasTaken(n) && fitsFormat(n) && !isTaken(n) })
}

// WronglyRefusedNumber returns a whole number that meets a schema's bounds and multipleOf by
// arithmetic, and that the server refuses because of them.
func WronglyRefusedNumber(s props) (number int64, isFound bool) {
	if !slices.ContainsFunc(withAllOf(s), hasOddKeyword) || slices.ContainsFunc(withAllOf(s), hasEndlessKeyword) {
		return 0, false
	}
	isTaken := takes(onlyNumberKeywords(s))
	fitsFormat := takes(props{Type: s.Type, Format: s.Format, XIntOrString: s.XIntOrString})
	return firstEdge([]props{s}, func(n int64) bool { return meetsByArithmetic(s, n) && fitsFormat(n) && !isTaken(n) })
}

func withAllOf(s props) []props {
	parts := []props{s}
	for _, part := range s.AllOf {
		parts = append(parts, withAllOf(part)...)
	}
	return parts
}

func numberKeywords(s props) []*float64 {
	return slices.DeleteFunc([]*float64{s.Minimum, s.Maximum, s.MultipleOf}, func(k *float64) bool { return k == nil })
}

func hasNumberKeywords(s props) bool {
	return slices.ContainsFunc(withAllOf(s), func(part props) bool { return len(numberKeywords(part)) > 0 })
}

// hasOddKeyword reports whether a keyword is no int32. The server gets all others right.
func hasOddKeyword(s props) bool {
	return slices.ContainsFunc(numberKeywords(s), func(k *float64) bool { return *k != math.Trunc(*k) || !Int32.Holds(*k) })
}

// hasEndlessKeyword reports whether a marker has given a value that JSON cannot hold, which is refused elsewhere.
func hasEndlessKeyword(s props) bool {
	return slices.ContainsFunc(numberKeywords(s), func(k *float64) bool { return math.IsInf(*k, 0) || math.IsNaN(*k) })
}

func onlyNumberKeywords(s props) props {
	kept := props{
		Type: s.Type, Format: s.Format, XIntOrString: s.XIntOrString, MultipleOf: s.MultipleOf,
		Minimum: s.Minimum, ExclusiveMinimum: s.ExclusiveMinimum,
		Maximum: s.Maximum, ExclusiveMaximum: s.ExclusiveMaximum,
	}
	for _, part := range s.AllOf {
		kept.AllOf = append(kept.AllOf, onlyNumberKeywords(part))
	}
	return kept
}

// takes returns the server's verdict on a number, without CEL. A schema that the server cannot use takes none.
func takes(s props) func(int64) bool {
	internal, err := schema.ToInternal(&s)
	if err != nil {
		return func(int64) bool { return false }
	}
	validator, _, err := validation.NewSchemaValidator(internal)
	return func(n int64) bool {
		return err == nil && len(validation.ValidateCustomResource(nil, n, validator)) == 0
	}
}

// firstEdge returns the edge of some schemas that passes a test. Small numbers are tried first.
func firstEdge(schemas []props, passes func(int64) bool) (number int64, isFound bool) {
	anchors, steps := []int64{1, 0, math.MinInt64, math.MaxInt64}, []int64{1}
	for _, s := range schemas {
		commonStep := int64(1)
		for _, part := range withAllOf(s) {
			for _, keyword := range numberKeywords(part) {
				anchors = append(anchors, nearestInt64(*keyword))
			}
			for _, value := range part.Enum {
				if n, err := strconv.ParseFloat(string(value.Raw), 64); err == nil {
					anchors = append(anchors, nearestInt64(n))
				}
			}
			if part.MultipleOf != nil {
				commonStep *= max(nearestInt64(*part.MultipleOf), 1)
				steps = append(steps, nearestInt64(*part.MultipleOf), nearestInt64(2**part.MultipleOf), commonStep)
			}
		}
	}
	for _, anchor := range anchors {
		for _, step := range steps {
			for _, distance := range []int64{0, 1, -1, 2, -2} {
				// A product that overflows is a number like any other.
				if n := (anchor/max(step, 1) + distance) * step; passes(n) {
					return n, true
				}
			}
		}
	}
	return 0, false
}

func nearestInt64(number float64) int64 {
	n, _ := big.NewFloat(number).Int64()
	return n
}

func meetsByArithmetic(s props, n int64) bool {
	value := new(big.Rat).SetInt64(n)
	// A keyword means the decimal that was written, such as 0.1, and not the nearest float.
	written := func(keyword *float64) *big.Rat {
		exact, _ := new(big.Rat).SetString(strconv.FormatFloat(*keyword, 'f', -1, 64))
		return exact
	}
	isBeyond := func(bound *float64, isExclusive bool, outwards int) bool {
		return bound != nil && (value.Cmp(written(bound)) == outwards || isExclusive && value.Cmp(written(bound)) == 0)
	}
	return !slices.ContainsFunc(withAllOf(s), func(part props) bool {
		isNoMultiple := part.MultipleOf != nil &&
			(*part.MultipleOf <= 0 || !new(big.Rat).Quo(value, written(part.MultipleOf)).IsInt())
		return isNoMultiple || isBeyond(part.Minimum, part.ExclusiveMinimum, -1) || isBeyond(part.Maximum, part.ExclusiveMaximum, 1)
	})
}
