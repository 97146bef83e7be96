package conversion

import (
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// propertiesOf returns a struct's JSON properties, without those marked +k8s:conversion-gen=false.
func propertiesOf(t *wire.Type) []wire.Property {
	isLeftOut := func(f *wire.Field) bool { return optsOut(f.Markers) }
	return slices.DeleteFunc(t.Properties(), func(p wire.Property) bool { return slices.ContainsFunc(p, isLeftOut) })
}

// structBehind returns the declared struct that a type is or points to, or nil if JSON does not see its fields.
func structBehind(t *wire.Type) *wire.Type {
	if t.Kind == wire.Pointer {
		t = t.Elem()
	}
	if t = t.Unalias(); t.Kind != wire.Struct || t.EncodesItself() || t.Declaration == nil {
		return nil
	}
	return t
}

// route leads from a struct to a property, through other structs.
type route []wire.Property

func (r route) last() *wire.Field { return r[len(r)-1].Field() }

// String returns its JSON path, such as .spec.size.
func (r route) String() string {
	var path strings.Builder
	for _, p := range r {
		path.WriteString("." + p.Name())
	}
	return path.String()
}

func (r route) startsWith(other route) bool {
	return strings.HasPrefix(r.String()+".", other.String()+".")
}

// stop is a pointer on a route, before its end.
type stop struct {
	place
	pointee types.Type
}

// from returns the route's end in Go, and the pointers on the way.
func (r route) from(variable string) (end place, stops []stop) {
	end.name = variable
	for _, p := range r {
		for _, field := range p {
			pointer, isPointer := field.Go().Underlying().(*types.Pointer)
			// The fields of a private struct can be reached only as promoted ones.
			if field.IsExported() || isPointer {
				end.name += "." + field.Name
			}
			if isPointer && field != r.last() {
				stops = append(stops, stop{end, pointer.Elem()})
			}
		}
	}
	return end, stops
}
