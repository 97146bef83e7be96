package clientset

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

func (f kindFile) fakeClient() {
	k, gv := f.kind, f.kind.GroupVersion
	f.Alias(gv.Typed.Path, "typed"+gv.Alias)
	name, group := "fake"+k.Plural, jen.Op("*").Id("Fake"+gv.GoName())
	f.Decl().Type().Id(name).Struct(jen.Op("*").Add(f.generic("")), jen.Id("Fake").Add(group))
	arguments := append([]jen.Code{
		jen.Id("fake").Dot("Fake"),
		namespaceArg(k, jen.Lit("")),
		f.GroupVersion(gv).Dot("WithResource").Call(jen.Lit(k.Resource)),
		f.GroupVersion(gv).Dot("WithKind").Call(jen.Lit(k.Name)),
	}, f.constructors()...)
	if k.Listable {
		arguments = append(arguments, f.listAccessors()...)
	}
	f.Decl().Func().Id("newFake"+k.Plural).Params(jen.Id("fake").Add(group), namespaceParam(k)).Add(f.Ref(gv.Typed.Path, k.Name+"Interface")).Block(
		jen.Return(jen.Op("&").Id(name).Values(f.generic("New").Add(gocode.Lines("(", ")", arguments...)), jen.Id("fake"))),
	)
	f.methods(name, f.action)
}

func (f kindFile) listAccessors() []jen.Code {
	list, items := f.Pointer(listOf(f.self())), jen.Index().Add(f.Pointer(f.self()))
	get, set := jen.Id("list").Dot("Items"), jen.Id("items")
	if !f.kind.PointerItems {
		get, set = f.Ref(gocode.Gentype, "ToPointerSlice").Call(get), f.Ref(gocode.Gentype, "FromPointerSlice").Call(set)
	}
	return []jen.Code{
		jen.Func().Params(jen.List(ids("dst", "src")...).Add(list)).Block(jen.Id("dst").Dot("ListMeta").Op("=").Id("src").Dot("ListMeta")),
		jen.Func().Params(jen.Id("list").Add(list)).Add(items).Block(jen.Return(get)),
		jen.Func().Params(jen.Id("list").Add(list), jen.Id("items").Add(items)).Block(jen.Id("list").Dot("Items").Op("=").Add(set)),
	}
}

// action records a method's request as client-go's fakes do, and returns the
// reactors' answer.
func (f kindFile) action(m model.Method) []jen.Code {
	resource, namespace := jen.Id("c").Dot("Resource").Call(), jen.Id("c").Dot("Namespace").Call()
	name, opts, subresource := jen.Id("name"), jen.Id("opts"), jen.Lit(m.Subresource)
	input := jen.Id(inputName(m))
	var prelude []jen.Code
	action := func(kind string, arguments ...jen.Code) *jen.Statement {
		return f.Ref(gocode.Testing, "New"+kind+"ActionWithOptions").Call(append([]jen.Code{resource}, arguments...)...)
	}
	var request *jen.Statement
	switch m.Verb {
	case model.Get:
		request = action("GetSubresource", namespace, subresource, name, opts)
	case model.List:
		request = action("List", jen.Id("c").Dot("Kind").Call(), namespace, opts)
	case model.Create:
		if !takesName(m) {
			name = jen.Lit("")
		}
		request = action("CreateSubresource", name, subresource, namespace, input, opts)
	case model.Update:
		if takesName(m) && m.Input == model.Scale {
			input = f.util("NamedScale").Call(name, input)
		}
		request = action("UpdateSubresource", subresource, namespace, input, opts)
	case model.Patch:
		request = action("PatchSubresource", namespace, name, jen.Id("pt"), jen.Id("data"), opts, jen.Id("subresources").Op("..."))
	case model.SetReplicas:
		request = action("PatchSubresource", namespace, name, f.Ref(gocode.Types, "MergePatchType"), f.util("ReplicasPatch").Call(jen.Id("replicas")), opts, subresource)
	case model.Apply:
		prelude = append(f.applyPrelude(m), jen.List(jen.Id("data"), jen.Err()).Op(":=").Add(f.Ref(gocode.JSON, "Marshal")).Call(input), gocode.ReturnOnError())
		request = action("PatchSubresource", namespace, name, f.Ref(gocode.Types, "ApplyPatchType"), jen.Id("data"), jen.Id("opts").Dot("ToPatchOptions").Call(), subresource)
	}
	return append(prelude,
		jen.Id("action").Op(":=").Add(request),
		jen.Return(f.Ref(f.cs.Internal.Join(shipped.FakeUtil).Path, "Invoke").Call(jen.Id("c").Dot("Fake").Dot("Fake"), jen.Id("action"), f.New(resultOf(m)))),
	)
}
