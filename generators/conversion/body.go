package conversion

import (
	"go/types"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// body is the generated half of one direction between two structs.
type body struct {
	from, to types.Type
	// name is the public function's name. With isHandWritten, the user has written that function, and only the
	// private one is generated.
	name          string
	isHandWritten bool
	steps         []step
}

func (b *body) privateName() string { return "auto" + b.name }

// publicFunction returns the generated function that calls the body, as a package declares it.
func (b *body) publicFunction(in *load.Package) *function {
	return &function{pkg: in, name: b.name, from: b.from, to: b.to, isGenerated: true}
}

// step writes the statements for one field.
type step func(f *gocode.File) []jen.Code

func remark(text string) step {
	return func(*gocode.File) []jen.Code { return []jen.Code{jen.Comment(text)} }
}

func leftToHand(field, reason string, b *body) step {
	return remark(field + " " + reason + ", and is left to " + b.name + ".")
}

func (b *body) signature(f *gocode.File, name string) *jen.Statement {
	return jen.Func().Id(name).Params(
		jen.Id("in").Op("*").Add(f.TypeOf(b.from)),
		jen.Id("out").Op("*").Add(f.TypeOf(b.to)),
		jen.Id("s").Add(f.Ref(scopePackage, "Scope")),
	).Error()
}

func (b *body) writePrivate(f *gocode.File) {
	var code []jen.Code
	for _, step := range b.steps {
		code = append(code, step(f)...)
	}
	f.Decl().Add(b.signature(f, b.privateName())).Block(append(code, jen.Return(jen.Nil()))...)
}

func (b *body) write(f *gocode.File) {
	b.writePrivate(f)
	if !b.isHandWritten {
		f.Decl(b.name + " converts field by field. The result may share memory with in.").
			Add(b.signature(f, b.name)).
			Block(jen.Return(jen.Id(b.privateName()).Call(gocode.IDs("in", "out", "s")...)))
	}
}

// writeRegistration declares RegisterConversions.
func writeRegistration(f *gocode.File, generated, handWritten []*function) {
	var code []jen.Code
	register := func(method string, functions []*function) {
		for _, each := range functions {
			from, to := types.NewPointer(each.from), types.NewPointer(each.to)
			call := f.Ref(each.pkg.Path, each.name).
				Call(jen.Id("a").Assert(f.TypeOf(from)), jen.Id("b").Assert(f.TypeOf(to)), jen.Id("scope"))
			adapter := jen.Func().
				Params(jen.Id("a, b interface{}"), jen.Id("scope").Add(f.Ref(scopePackage, "Scope"))).Error().
				Block(jen.Return(call))
			code = append(code, returnIfFails(jen.Id("s").Dot(method).Call(cast(f, from, jen.Nil()), cast(f, to, jen.Nil()), adapter)))
		}
	}
	register("AddGeneratedConversionFunc", generated)
	register("AddConversionFunc", handWritten)
	f.Decl("RegisterConversions adds the package's conversion functions to a scheme.").
		Func().Id("RegisterConversions").Params(jen.Id("s").Op("*").Add(f.Ref(gocode.Runtime, "Scheme"))).Error().
		Block(append(code, jen.Return(jen.Nil()))...)
}
