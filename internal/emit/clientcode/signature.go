package clientcode

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Self returns the kind's type.
func (f KindFile) Self() model.TypeName {
	return model.TypeName{Package: f.Kind.GroupVersion.Package, Name: f.Kind.Name}
}

// ListOf returns the type of a kind's list.
func ListOf(name model.TypeName) model.TypeName {
	return model.TypeName{Package: name.Package, Name: name.Name + "List"}
}

// ResultOf returns the type that a method returns.
func ResultOf(m model.Method) model.TypeName {
	if m.Verb == model.List {
		return ListOf(m.Result)
	}
	return m.Result
}

// Util returns a name in the shipped package clientutil.
func (f KindFile) Util(name string) *jen.Statement {
	return f.Ref(f.Clientset.Shipped(shipped.ClientUtil).Path, name)
}

// TakesName reports whether a method that sends an object also takes the name
// of its parent.
func TakesName(m model.Method) bool { return m.Subresource != "" }

// InputName returns the parameter that holds what a method sends.
func InputName(m model.Method) string {
	if m.Input == model.Scale {
		return "scale"
	}
	return "obj"
}

// Signature returns a method's name, parameters and results.
func (f KindFile) Signature(m model.Method) *jen.Statement {
	params := f.paramsAfterContext(m)
	ctx := jen.Id("ctx").Add(f.Ref(gocode.Context, "Context"))
	return jen.Id(m.Name).Params(append([]jen.Code{ctx}, params...)...).Params(f.resultBeforeError(m), jen.Error())
}

func (f KindFile) paramsAfterContext(m model.Method) []jen.Code {
	options := func(verb string) jen.Code { return jen.Id("opts").Add(f.Ref(gocode.MetaV1, verb+"Options")) }
	name := jen.Id("name").String()
	parent := jen.Null()
	if TakesName(m) {
		parent = name
	}
	sending := func(verb string) []jen.Code {
		return []jen.Code{parent, jen.Id(InputName(m)).Add(f.Pointer(m.Input)), options(verb)}
	}
	patching := func() []jen.Code {
		patchType := jen.Id("pt").Add(f.Ref(gocode.Types, "PatchType"))
		return []jen.Code{name, patchType, jen.Id("data").Index().Byte(), options("Patch")}
	}
	switch m.Verb {
	case model.Create, model.CreateWithStatus:
		return sending("Create")
	case model.Update, model.UpdateStatus:
		return sending("Update")
	case model.Apply, model.ApplyStatus:
		return sending("Apply")
	case model.Delete, model.DeleteWithResult:
		return []jen.Code{name, options("Delete")}
	case model.DeleteCollection:
		return []jen.Code{options("Delete"), jen.Id("listOpts").Add(f.Ref(gocode.MetaV1, "ListOptions"))}
	case model.Get:
		return []jen.Code{name, options("Get")}
	case model.List:
		return []jen.Code{parent, options("List")}
	case model.Watch:
		return []jen.Code{options("List")}
	case model.Patch:
		return append(patching(), jen.Id("subresources").Op("...").String())
	case model.PatchStatus:
		return patching()
	case model.MutateStatus:
		return []jen.Code{name, jen.Id("mutate").Func().Params(f.Pointer(m.Result)).Error(), options("Update")}
	case model.SetReplicas:
		return []jen.Code{name, jen.Id("replicas").Int32(), options("Patch")}
	case model.UpgradeManagedFields:
		return []jen.Code{
			jen.List(jen.Id("name"), jen.Id("fieldManager")).String(),
			jen.Id("previousManagers").Op("...").String(),
		}
	}
	return nil
}

func (f KindFile) resultBeforeError(m model.Method) jen.Code {
	switch m.Verb {
	case model.Delete, model.DeleteCollection:
		return nil
	case model.DeleteWithResult:
		return f.Ref(gocode.MetaV1, "APIResult")
	case model.Watch:
		return f.Ref(gocode.Watch, "Interface")
	}
	return f.Pointer(ResultOf(m))
}

// NamespaceParam returns the parameter that only a namespaced kind has.
func NamespaceParam(k *model.Kind) jen.Code {
	if k.Namespaced {
		return jen.Id("namespace").String()
	}
	return jen.Null()
}

// NamespaceArg returns that parameter as an argument, if the kind has it.
func NamespaceArg(k *model.Kind, otherwise jen.Code) jen.Code {
	if k.Namespaced {
		return jen.Id("namespace")
	}
	return otherwise
}
