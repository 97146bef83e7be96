package demo

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
	"unsafe"

	"example.com/demo/shapes"
)

// Each type is filled at random. Its copy must be equal, and lead to none of the same memory.
func TestACopyIsEqualAndSharesNothing(t *testing.T) {
	check(t, (*shapes.Sets).DeepCopy)
	check(t, (*shapes.Arguments).DeepCopy)
	check(t, (*shapes.Containers).DeepCopy)
	check(t, (*shapes.Local).DeepCopy)
	check(t, (*shapes.Aliases).DeepCopy)
	check(t, (*shapes.GenericAlias).DeepCopy)
	check(t, (*shapes.AliasOfScalars).DeepCopy)
	check(t, (*shapes.Simple).DeepCopy)
	check(t, (*shapes.DefinedBox).DeepCopy)
	check(t, func(set *shapes.DefinedSet) *shapes.DefinedSet { return new(set.DeepCopy()) })
}

func check[T any](t *testing.T, deepCopy func(*T) *T) {
	for seed := range uint64(200) {
		original := new(T)
		fill(rand.New(rand.NewPCG(seed, 0)), reflect.ValueOf(original).Elem(), 6)
		copied := deepCopy(original)
		if !reflect.DeepEqual(original, copied) {
			t.Fatalf("%T, seed %d: the copy differs", original, seed)
		}
		if path := shared(reflect.ValueOf(original), reflect.ValueOf(copied), ""); path != "" {
			t.Fatalf("%T, seed %d: the copy shares %s", original, seed, path)
		}
	}
}

// fill leaves some references nil and some empty. It reaches private fields too.
func fill(random *rand.Rand, v reflect.Value, depth int) {
	v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
	filled := func(t reflect.Type) reflect.Value {
		part := reflect.New(t).Elem()
		fill(random, part, depth-1)
		return part
	}
	staysNil := depth == 0 || random.IntN(5) == 0
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(random.Int64N(1e9), 0).UTC()))
	case v.CanInt():
		v.SetInt(random.Int64N(100))
	case kind == reflect.String:
		v.SetString(fmt.Sprint(random.IntN(100)))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			fill(random, v.Field(i), depth)
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			fill(random, v.Index(i), depth)
		}
	case staysNil:
	case kind == reflect.Pointer:
		v.Set(filled(v.Type().Elem()).Addr())
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		for range random.IntN(3) {
			v.Set(reflect.Append(v, filled(v.Type().Elem())))
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range random.IntN(3) {
			v.SetMapIndex(filled(v.Type().Key()), filled(v.Type().Elem()))
		}
	}
}

// shared returns the path of some memory that two equal values share, or "".
func shared(a, b reflect.Value, path string) (found string) {
	look := func(a, b reflect.Value, step any) {
		if found == "" {
			found = shared(a, b, fmt.Sprint(path, "/", step))
		}
	}
	kind := a.Kind()
	hasMemory := (kind == reflect.Pointer || kind == reflect.Map) && !a.IsNil() || kind == reflect.Slice && a.Len() > 0
	switch {
	case hasMemory && a.Pointer() == b.Pointer():
		return path + "/"
	case kind == reflect.Pointer && hasMemory:
		look(a.Elem(), b.Elem(), "*")
	case kind == reflect.Struct:
		for i := range a.NumField() {
			look(a.Field(i), b.Field(i), a.Type().Field(i).Name)
		}
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range a.Len() {
			look(a.Index(i), b.Index(i), i)
		}
	case kind == reflect.Map:
		for _, key := range a.MapKeys() {
			look(a.MapIndex(key), b.MapIndex(key), key)
		}
	}
	return found
}
