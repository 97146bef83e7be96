package applyconfig

import (
	"go/types"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/model"
)

func (f typeFile) method(doc, name string) *jen.Statement {
	return f.Decl(commentLines(doc)...).Func().Params(jen.Id("b").Add(f.self())).Id(name)
}

func (f typeFile) setters() {
	for _, s := range f.t.Setters {
		f.setter(s)
	}
	for _, s := range f.t.Setters {
		if s.Getter {
			name := "Get" + s.Name
			body, target := f.reach(s)
			f.method(name+" returns "+s.Field.Name+", or nil if it is not set.", name).
				Params().Add(f.TypeOf(s.Field.Type)).Block(append(body, jen.Return(target))...)
		}
	}
}

// reach returns the statements that make the embedded structs on the way to a
// field, and the field.
func (f typeFile) reach(s model.Setter) ([]jen.Code, *jen.Statement) {
	var statements []jen.Code
	path := "b"
	for _, embedded := range s.Through {
		path += "." + embedded.Name
		if pointer, ok := embedded.Type.(*types.Pointer); ok {
			statements = append(statements, f.allocate(jen.Id(path), pointer))
		}
	}
	return statements, jen.Id(path + "." + s.Field.Name)
}

func (f typeFile) allocate(target jen.Code, pointer *types.Pointer) jen.Code {
	empty := jen.Op("&").Add(f.TypeOf(pointer.Elem())).Values()
	return jen.If(jen.Add(target).Op("==").Nil()).Block(jen.Add(target).Op("=").Add(empty))
}

func (f typeFile) setter(s model.Setter) {
	name, field := "With"+s.Name, s.Field.Name
	body, target := f.reach(s)
	assign := func(value jen.Code) jen.Code { return jen.Add(target).Op("=").Add(value) }
	doc, param := name+" sets "+field+".", jen.Id("value").Add(f.TypeOf(s.Argument))
	switch s.Mode {
	case model.Assign:
		body = append(body, assign(jen.Id("value")))
	case model.AssignAddress:
		body = append(body, assign(jen.Op("&").Id("value")))
	case model.Append:
		doc, param = name+" appends to "+field+".", jen.Id("values").Op("...").Add(f.TypeOf(s.Argument))
		body = append(body, assign(jen.Append(target, jen.Id("values").Op("..."))))
	case model.AppendPointees:
		doc = name + " appends to " + field + ". It panics on a nil value."
		param = jen.Id("values").Op("...").Add(f.TypeOf(s.Argument))
		if pointer, ok := s.Field.Type.(*types.Pointer); ok {
			body = append(body, f.allocate(target, pointer))
			target = jen.Op("*").Add(target)
		}
		body = append(body, jen.For(jen.List(jen.Id("_"), jen.Id("value")).Op(":=").Range().Id("values")).Block(
			jen.If(jen.Id("value").Op("==").Nil()).Block(jen.Panic(jen.Lit("nil value passed to "+name))),
			assign(jen.Append(target, jen.Op("*").Id("value"))),
		))
	case model.PutEntries:
		doc = name + " adds entries to " + field + ", replacing those with the same key."
		param = jen.Id("entries").Add(f.TypeOf(s.Argument))
		body = append(body,
			jen.If(jen.Add(target).Op("==").Nil().Op("&&").Len(jen.Id("entries")).Op(">").Lit(0)).Block(
				assign(jen.Make(f.TypeOf(s.Argument), jen.Len(jen.Id("entries")))),
			),
			f.Ref("maps", "Copy").Call(target, jen.Id("entries")),
		)
	}
	doc = strings.TrimSpace(doc + "\n\n" + s.Field.Doc)
	f.method(doc, name).Params(param).Add(f.self()).Block(append(body, jen.Return(jen.Id("b")))...)
}
