package defaulter

import (
	"go/types"
	"regexp"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// loopVariable matches the names that a writer makes up.
var loopVariable = regexp.MustCompile(`^(i|key|value)[0-9]+$`)

func (p *planner) emit(objects []object) {
	header := p.GoHeader.InPackage(p.tags[0].Pos, p.home.Path)
	for _, o := range objects {
		isCopiedByHand := o.declaration != nil && load.HasMethod(o.declaration.Go(), "DeepCopyObject")
		if o.isRegistered && !isCopiedByHand {
			header.Needs = append(header.Needs, symbols.Use{Package: p.input.Path, Name: o.name + ".DeepCopyObject"})
		}
	}
	p.Emit(header.CodeIn(p.home, fileName, func(f *gocode.File) {
		f.Reserve("scheme")
		f.ReservePattern(loopVariable)
		w := writer{f, p.input.Path}
		w.registration(objects)
		for _, o := range objects {
			w.function(o)
		}
	}))
}

// writer turns places into statements.
type writer struct {
	*gocode.File
	// input is the import path of the objects' types.
	input string
}

func (w writer) registration(objects []object) {
	var body []jen.Code
	for _, o := range objects {
		if !o.isRegistered {
			continue
		}
		call := jen.Id(objectPrefix + o.name).Call(jen.Id("obj").Assert(jen.Op("*").Add(w.Ref(w.input, o.name))))
		body = append(body, jen.Id("scheme").Dot("AddTypeDefaultingFunc").Call(
			jen.Op("&").Add(w.Ref(w.input, o.name)).Values(),
			jen.Func().Params(jen.Id("obj").Interface()).Block(call),
		))
	}
	w.Decl("RegisterDefaults makes a scheme's Default method call the functions below.").
		Func().Id("RegisterDefaults").Params(jen.Id("scheme").Op("*").Add(w.Ref(gocode.Runtime, "Scheme"))).Error().
		Block(append(body, jen.Return(jen.Nil()))...)
}

func (w writer) function(o object) {
	w.Decl(objectPrefix + o.name + " sets the defaults of the object and of what is inside it.").
		Func().Id(objectPrefix + o.name).Params(jen.Id("in").Op("*").Add(w.Ref(w.input, o.name))).
		Block(w.statements(o.root, operand("in").pointee(), 0)...)
}

// statements returns the statements that default a place, which is inside as many loops as depth says.
func (w writer) statements(at *place, self operand, depth int) []jen.Code {
	if at == nil {
		return nil
	}
	var all []jen.Code
	if at.value != nil {
		all = append(all, jen.If(w.isEmpty(self, at.value.levels[0])).Block(w.assign(self, at.value)...))
	}
	for _, f := range at.calls {
		all = append(all, w.Ref(f.pkg.Path, f.name).Call(self.address().code()))
	}
	for _, inner := range at.inside {
		all = append(all, w.enter(inner, self, depth)...)
	}
	return all
}

func (w writer) enter(inner *place, outer operand, depth int) []jen.Code {
	suffix := strconv.Itoa(depth)
	switch inner.access {
	case byPointer:
		return []jen.Code{jen.If(outer.code().Op("!=").Nil()).Block(w.statements(inner, outer.pointee(), depth)...)}
	case byIndex:
		body := w.statements(inner, outer.element("i"+suffix), depth+1)
		return []jen.Code{jen.For(jen.Id("i" + suffix).Op(":=").Range().Add(outer.code())).Block(body...)}
	case byKey:
		// The values of a map have no address, so a copy is filled.
		key, copied := "key"+suffix, operand("value"+suffix)
		store := outer.element(key).code().Op("=").Add(copied.code())
		fill := jen.If(w.isEmpty(copied, inner.value.levels[0])).Block(append(w.assign(copied, inner.value), store)...)
		return []jen.Code{jen.For(jen.List(jen.Id(key), copied.code()).Op(":=").Range().Add(outer.code())).Block(fill)}
	}
	return w.statements(inner, outer.field(inner.field), depth)
}

func (w writer) isEmpty(self operand, t types.Type) jen.Code {
	switch shape := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return w.Ref("reflect", "ValueOf").Call(self.code()).Dot("IsZero").Call()
	case *types.Basic:
		switch {
		case shape.Info()&types.IsString != 0:
			return self.code().Op("==").Lit("")
		case shape.Info()&types.IsBoolean != 0:
			return jen.Op("!").Add(self.code())
		}
		return self.code().Op("==").Lit(0)
	}
	return self.code().Op("==").Nil()
}

func (w writer) assign(self operand, v *value) []jen.Code {
	if v.document != "" {
		decode := w.Ref(gocode.JSON, "Unmarshal").Call(jen.Index().Byte().Call(quoted(v.document)), self.address().code())
		return []jen.Code{jen.If(jen.Err().Op(":=").Add(decode), jen.Err().Op("!=").Nil()).Block(jen.Panic(jen.Err()))}
	}
	var all []jen.Code
	for _, level := range v.levels[1:] {
		all = append(all, self.code().Op("=").New(w.TypeOf(level)))
		self = self.pointee()
	}
	content := jen.Id(v.literal)
	if v.symbol != nil {
		content = w.TypeOf(v.base()).Call(w.Ref(v.symbol.Pkg().Path(), v.symbol.Name()))
	}
	return append(all, self.code().Op("=").Add(content))
}

func quoted(text string) jen.Code {
	if strconv.CanBackquote(text) {
		return jen.Id("`" + text + "`")
	}
	return jen.Lit(text)
}

// operand is a Go expression that can be assigned to.
type operand string

func (o operand) code() *jen.Statement { return jen.Id(string(o)) }

func (o operand) pointee() operand { return "*" + o }

// address returns p for *p, and &x for any other x. That is right for a named pointer type too, since it can be
// assigned to a plain pointer.
func (o operand) address() operand {
	if pointer, isPointee := strings.CutPrefix(string(o), "*"); isPointee {
		return operand(pointer)
	}
	return "&" + o
}

func (o operand) element(index string) operand { return o.primary() + "[" + operand(index) + "]" }

// field leaves it to Go to follow the last pointer.
func (o operand) field(name string) operand {
	return operand(strings.TrimPrefix(string(o), "*")).primary() + "." + operand(name)
}

func (o operand) primary() operand {
	if strings.HasPrefix(string(o), "*") {
		return "(" + o + ")"
	}
	return o
}
