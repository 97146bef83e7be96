package conversion

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// property is a field as JSON sees it.
type property struct {
	name string
	// fields lead to it from its struct, through those that are inlined.
	fields []*load.Field
}

func (p property) field() *load.Field { return p.fields[len(p.fields)-1] }

// propertiesOf follows encoding/json: of two with one name, the less deeply inlined counts.
func propertiesOf(prog *load.Program, t *load.Type) []property {
	var all []property
	var visit func(t *load.Type, way []*load.Field)
	visit = func(t *load.Type, way []*load.Field) {
		for _, field := range prog.Struct(t).Fields {
			fields := append(slices.Clone(way), field)
			inlined := structBehind(prog, field.Go())
			switch {
			case field.JSON.Present && field.JSON.Omitted() || slices.Contains(way, field):
			case field.Markers.TurnsOff(markers.ConversionGen):
			case field.Embedded && field.JSON.Name == "" && inlined != nil:
				visit(inlined, fields)
			case token.IsExported(field.Name):
				all = append(all, property{cmp.Or(field.JSON.Name, field.Name), fields})
			}
		}
	}
	visit(t, nil)
	isHidden := func(p property) bool {
		return slices.ContainsFunc(all, func(other property) bool { return other.name == p.name && len(other.fields) < len(p.fields) })
	}
	return slices.DeleteFunc(slices.Clone(all), isHidden)
}

// structBehind returns the declaration of a struct or of a pointer's, or nil if JSON does not see its fields.
func structBehind(prog *load.Program, t types.Type) *load.Type {
	if pointer, isPointer := t.Underlying().(*types.Pointer); isPointer {
		t = pointer.Elem()
	}
	if !is[*types.Struct](t) || encodesItself(t) {
		return nil
	}
	return declarationOf(prog, t)
}

func encodesItself(t types.Type) bool {
	return !is[*types.Pointer](t) && load.HasEncoding(t)
}

// route leads from a struct to a property, through other structs.
type route []property

func (r route) last() *load.Field { return r[len(r)-1].field() }

// String returns its JSON path, such as .spec.size.
func (r route) String() string {
	var path strings.Builder
	for _, p := range r {
		path.WriteString("." + p.name)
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
		for _, field := range p.fields {
			pointer, isPointer := field.Go().Underlying().(*types.Pointer)
			// The fields of a private struct can be reached only as promoted ones.
			if token.IsExported(field.Name) || isPointer {
				end.name += "." + field.Name
			}
			if isPointer && field != r.last() {
				stops = append(stops, stop{end, pointer.Elem()})
			}
		}
	}
	return end, stops
}
