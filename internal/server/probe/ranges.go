package probe

import (
	"go/types"
	"reflect"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

var integerTypes = map[types.BasicKind]reflect.Type{
	types.Int8: reflect.TypeFor[int8](), types.Uint8: reflect.TypeFor[uint8](),
	types.Int16: reflect.TypeFor[int16](), types.Uint16: reflect.TypeFor[uint16](),
	types.Int32: reflect.TypeFor[int32](), types.Uint32: reflect.TypeFor[uint32](),
	types.Int64: reflect.TypeFor[int64](), types.Uint64: reflect.TypeFor[uint64](),
	types.Int: reflect.TypeFor[int64](), types.Uint: reflect.TypeFor[uint64](),
}

// Range is the integers of a type or format, as a schema's bounds would state them.
type Range struct {
	Name      string
	Low, High float64
}

// Holds reports whether a number is in the range.
func (r Range) Holds(number float64) bool { return r.Low <= number && number <= r.High }

func rangeOf(t reflect.Type) Range {
	if reflect.Zero(t).CanUint() {
		return Range{t.Name(), 0, float64(^uint64(0) >> (64 - t.Bits()))}
	}
	lowest := int64(-1) << (t.Bits() - 1)
	return Range{t.Name(), float64(lowest), float64(^lowest)}
}

// Int32 is the range of that format.
var Int32 = rangeOf(reflect.TypeFor[int32]())

// RangeInGo returns the integers that a node's Go type can decode, if it is an integer.
func RangeInGo(n *schema.Node) (_ Range, isInteger bool) {
	if t := integerTypeOf(n); t != nil {
		return rangeOf(t), true
	}
	return Range{}, false
}

func integerTypeOf(n *schema.Node) reflect.Type {
	if basic, isBasic := n.GoType().Underlying().(*types.Basic); isBasic && !n.HasOwnCodec() {
		return integerTypes[basic.Kind()]
	}
	return nil
}
