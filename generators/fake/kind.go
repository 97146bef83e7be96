package fake

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// kindFile writes one kind's fake client.
type kindFile struct{ clientcode.KindFile }

func (f kindFile) write() {
	k, gv := f.Kind, f.Kind.GroupVersion
	f.Alias(gv.Typed.Path, "typed"+gv.Alias)
	group := jen.Op("*").Id("Fake" + gv.GoName())
	f.Decl().Type().Id(f.Receiver).Struct(jen.Op("*").Add(f.Generic("")), jen.Id("Fake").Add(group))
	arguments := append([]jen.Code{
		jen.Id("fake").Dot("Fake"),
		clientcode.NamespaceArg(k, jen.Lit("")),
		f.GroupVersion(gv.API).Dot("WithResource").Call(jen.Lit(k.Resource)),
		f.GroupVersion(gv.API).Dot("WithKind").Call(jen.Lit(k.KindInJSON())),
	}, f.Constructors()...)
	if k.Listable {
		arguments = append(arguments, f.listAccessors()...)
	}
	result := f.Ref(gv.Typed.Path, k.Name+"Interface")
	generic := f.Generic("New").Add(gocode.Lines("(", ")", arguments...))
	f.Decl().Func().Id("newFake"+k.Plural).Params(jen.Id("fake").Add(group), clientcode.NamespaceParam(k)).Add(result).
		Block(
			jen.Return(jen.Op("&").Id(f.Receiver).Values(generic, jen.Id("fake"))),
		)
	f.Methods = withOwnWatch(f.Methods)
	f.WriteMethods(f.action)
}

// withOwnWatch asks for a body for Watch, since client-go's drops the context.
func withOwnWatch(methods []model.Method) []model.Method {
	methods = slices.Clone(methods)
	for i := range methods {
		if methods[i].Verb == model.Watch {
			methods[i].Standard = false
		}
	}
	return methods
}

// fakeUtil returns a name in the shipped package fakeutil.
func (f kindFile) fakeUtil(name string) *jen.Statement {
	return f.Ref(f.Clientset.Shipped(shipped.FakeUtil).Path, name)
}

func (f kindFile) listAccessors() []jen.Code {
	list := f.Pointer(clientcode.ListOf(f.Self()))
	items := jen.Index().Add(f.Pointer(f.Self()))
	get, set := jen.Id("list").Dot("Items"), jen.Id("items")
	if !f.Kind.PointerItems {
		get = f.Ref(gocode.Gentype, "ToPointerSlice").Call(get)
		set = f.Ref(gocode.Gentype, "FromPointerSlice").Call(set)
	}
	copyListMeta := jen.Func().Params(jen.List(gocode.IDs("dst", "src")...).Add(list)).
		Block(jen.Id("dst").Dot("ListMeta").Op("=").Id("src").Dot("ListMeta"))
	getItems := jen.Func().Params(jen.Id("list").Add(list)).Add(items).
		Block(jen.Return(get))
	setItems := jen.Func().Params(jen.Id("list").Add(list), jen.Id("items").Add(items)).
		Block(jen.Id("list").Dot("Items").Op("=").Add(set))
	return []jen.Code{copyListMeta, getItems, setItems}
}

// action records a method's request as client-go's fakes do, and returns the
// reactors' answer.
func (f kindFile) action(m model.Method) []jen.Code {
	fake := jen.Id("c").Dot("Fake").Dot("Fake")
	resource := jen.Id("c").Dot("Resource").Call()
	namespace := jen.Id("c").Dot("Namespace").Call()
	name := jen.Id("name")
	opts := jen.Id("opts")
	subresource := jen.Lit(m.Subresource)
	input := jen.Id(clientcode.InputName(m))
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
	case model.Watch:
		return []jen.Code{jen.Return(f.fakeUtil("Watch").Call(jen.Id("ctx"), fake, resource, namespace, opts))}
	case model.Create:
		if !clientcode.TakesName(m) {
			name = jen.Lit("")
		}
		request = action("CreateSubresource", name, subresource, namespace, input, opts)
	case model.Update:
		if clientcode.TakesName(m) && m.Input == model.Scale {
			input = f.Util("NamedScale").Call(name, input)
		}
		request = action("UpdateSubresource", subresource, namespace, input, opts)
	case model.Patch:
		subresources := jen.Id("subresources").Op("...")
		request = action("PatchSubresource", namespace, name, jen.Id("pt"), jen.Id("data"), opts, subresources)
	case model.SetReplicas:
		patchType := f.Ref(gocode.Types, "MergePatchType")
		patch := f.Util("ReplicasPatch").Call(jen.Id("replicas"))
		request = action("PatchSubresource", namespace, name, patchType, patch, opts, subresource)
	case model.Apply:
		prelude = append(f.ApplyPrelude(m),
			jen.List(jen.Id("data"), jen.Err()).Op(":=").Add(f.Ref(gocode.JSON, "Marshal")).Call(input),
			gocode.ReturnOnError())
		patchType := f.Ref(gocode.Types, "ApplyPatchType")
		patchOpts := jen.Id("opts").Dot("ToPatchOptions").Call()
		request = action("PatchSubresource", namespace, name, patchType, jen.Id("data"), patchOpts, subresource)
	}
	return append(prelude,
		jen.Id("action").Op(":=").Add(request),
		jen.Return(f.fakeUtil("Invoke").Call(fake, jen.Id("action"), f.New(clientcode.ResultOf(m)))),
	)
}
