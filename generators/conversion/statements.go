package conversion

import (
	"go/types"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// This file writes a recipe out as Go statements.

// place is an expression that can be assigned to.
type place struct {
	// Only one of the two is set: name for the expression in.Size, and pointer for *in.Size.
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
