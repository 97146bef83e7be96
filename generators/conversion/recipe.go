package conversion

import (
	"go/types"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// method is how one value is converted.
type method int

const (
	byAssignment method = iota
	byCast
	// byReinterpreting is for two types with the same fields, by name and in memory.
	byReinterpreting
	byFunction
	// The rest apply an inner recipe.
	byPointee
	byItem
	byEntry
	fromPointer
	toPointer
)

// recipe converts a value of one type to another.
type recipe struct {
	method   method
	from, to types.Type
	function *function
	inner    *recipe
	// zeroIsUnset makes toPointer give nil for a zero value.
	zeroIsUnset bool
}

// gap is two types that nothing converts.
type gap struct{ from, to types.Type }

// planner returns a recipe, or else the innermost pair of types that has none.
type planner func(from, to types.Type) (*recipe, *gap)

// recursively returns a planner that applies step, which plans the inside of two types with its
// last argument. A map or list that holds itself is a gap, since only a function can convert it.
func recursively(step func(from, to types.Type, inside planner) (*recipe, *gap)) planner {
	isOpen := map[gap]bool{}
	var plan planner
	plan = func(from, to types.Type) (*recipe, *gap) {
		pair := gap{from, to}
		if isOpen[pair] {
			return nil, &pair
		}
		isOpen[pair] = true
		defer delete(isOpen, pair)
		return step(from, to, plan)
	}
	return plan
}

// around plans the inside of two types.
func around(m method, from, to, innerFrom, innerTo types.Type, plan planner) (*recipe, *gap) {
	inner, missing := plan(innerFrom, innerTo)
	if missing != nil {
		return nil, missing
	}
	return &recipe{method: m, from: from, to: to, inner: inner}, nil
}

// planContainer plans the conversion between two pointers, lists or maps. Any other pair of types is returned as the gap.
func planContainer(from, to types.Type, plan planner) (*recipe, *gap) {
	switch in := from.Underlying().(type) {
	case *types.Pointer:
		if out, isAlike := to.Underlying().(*types.Pointer); isAlike {
			return around(byPointee, from, to, in.Elem(), out.Elem(), plan)
		}
	case *types.Slice:
		if out, isAlike := to.Underlying().(*types.Slice); isAlike {
			return around(byItem, from, to, in.Elem(), out.Elem(), plan)
		}
	case *types.Map:
		// Keys of another type could collide.
		if out, isAlike := to.Underlying().(*types.Map); isAlike && haveSameShape(in.Key(), out.Key()) {
			return around(byEntry, from, to, in.Elem(), out.Elem(), plan)
		}
	}
	return nil, &gap{from, to}
}

func haveSameShape(a, b types.Type) bool { return load.SameType(a.Underlying(), b.Underlying()) }

func is[T types.Type](t types.Type) bool {
	_, isOne := t.Underlying().(T)
	return isOne
}

// place is an expression that can be assigned to.
type place struct {
	// pointer is set if the place is what an expression points to, and name otherwise.
	name, pointer string
}

func (p place) text() string {
	if p.pointer != "" {
		return "*" + p.pointer
	}
	return p.name
}

func (p place) value() *jen.Statement { return jen.Id(p.text()) }

func (p place) address() *jen.Statement {
	if p.pointer != "" {
		return jen.Id(p.pointer)
	}
	return jen.Op("&").Id(p.name)
}

func (p place) pointee() place { return place{pointer: p.text()} }

// localNames are the variables of the functions, beside those of all generated code.
var localNames = []string{"a", "s", "scope", "key", "converted", "src", "dst", "hub", "t", "isHub"}

// write returns the statements that convert in to out. They use the names in and out again
// inside each list and map, and s for the scope.
func (r *recipe) write(f *gocode.File, in, out place) []jen.Code {
	switch r.method {
	case byAssignment:
		return []jen.Code{out.value().Op("=").Add(in.value())}
	case byCast:
		return []jen.Code{out.value().Op("=").Add(cast(f, r.to, in.value()))}
	case byReinterpreting:
		pointer := cast(f, types.NewPointer(r.to), f.Ref("unsafe", "Pointer").Call(in.address()))
		return []jen.Code{out.value().Op("=").Op("*").Add(pointer)}
	case byFunction:
		call := f.Ref(r.function.pkg.Path, r.function.name).Call(in.address(), out.address(), jen.Id("s"))
		return []jen.Code{returnIfFails(call)}
	case toPointer:
		code := r.writePointee(f, in, out)
		if r.zeroIsUnset {
			return ifElse(isSet(f, r.from, in), code, out.value().Op("=").Nil())
		}
		return code
	case fromPointer:
		return ifElse(isSet(f, r.from, in), r.inner.write(f, in.pointee(), out), out.value().Op("=").Add(zero(f, r.to)))
	case byPointee:
		return ifElse(isSet(f, r.from, in), r.writePointee(f, in.pointee(), out), out.value().Op("=").Nil())
	}
	return ifElse(isSet(f, r.from, in), r.writeLoop(f, in, out), out.value().Op("=").Nil())
}

func (r *recipe) writePointee(f *gocode.File, in, out place) []jen.Code {
	allocate := out.value().Op("=").New(f.TypeOf(r.inner.to))
	return append([]jen.Code{allocate}, r.inner.write(f, in, out.pointee())...)
}

func (r *recipe) writeLoop(f *gocode.File, in, out place) []jen.Code {
	code := []jen.Code{
		jen.Id("in, out").Op(":=").List(in.address(), out.address()),
		jen.Id("*out").Op("=").Make(f.TypeOf(r.to), jen.Id("len(*in)")),
	}
	if r.method == byItem {
		body := r.inner.write(f, place{name: "(*in)[i]"}, place{name: "(*out)[i]"})
		return append(code, jen.For(jen.Id("i := range *in")).Block(body...))
	}
	key := jen.Id("key")
	if keyType := r.to.Underlying().(*types.Map).Key(); !load.SameType(keyType, r.from.Underlying().(*types.Map).Key()) {
		key = cast(f, keyType, key)
	}
	body := []jen.Code{jen.Var().Id("converted").Add(f.TypeOf(r.inner.to))}
	body = append(body, r.inner.write(f, place{name: "value"}, place{name: "converted"})...)
	body = append(body, jen.Id("(*out)").Index(key).Op("=").Id("converted"))
	return append(code, jen.For(jen.Id("key, value := range *in")).Block(body...))
}

func cast(f *gocode.File, to types.Type, value jen.Code) *jen.Statement {
	if _, isPointer := to.(*types.Pointer); isPointer {
		return jen.Parens(f.TypeOf(to)).Call(value)
	}
	return f.TypeOf(to).Call(value)
}

func ifElse(condition jen.Code, then []jen.Code, otherwise jen.Code) []jen.Code {
	return []jen.Code{jen.If(condition).Block(then...).Else().Block(otherwise)}
}

func returnIfFails(call jen.Code) jen.Code {
	return jen.If(jen.Err().Op(":=").Add(call), jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Err()))
}

func zero(f *gocode.File, t types.Type) *jen.Statement {
	switch basic, isBasic := t.Underlying().(*types.Basic); {
	case is[*types.Struct](t) || is[*types.Array](t):
		return f.TypeOf(t).Values()
	case !isBasic:
		return jen.Nil()
	case basic.Info()&types.IsString != 0:
		return jen.Lit("")
	case basic.Info()&types.IsBoolean != 0:
		return jen.False()
	}
	return jen.Lit(0)
}

func isSet(f *gocode.File, t types.Type, p place) *jen.Statement {
	if is[*types.Struct](t) || is[*types.Array](t) {
		return jen.Op("!").Add(f.Ref("reflect", "ValueOf")).Call(p.value()).Dot("IsZero").Call()
	}
	return p.value().Op("!=").Add(zero(f, t))
}
