package clientset

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
)

func register(f *gocode.File, cs *model.Clientset) {
	schemeVariables(f, cs, "Scheme", "Codecs")
	f.Decl("ParameterCodec turns options into query parameters.").Var().Id("ParameterCodec").Op("=").Add(f.Ref(gocode.Runtime, "NewParameterCodec")).Call(jen.Id("Scheme"))
	if cs.CustomScheme {
		f.Decl().Func().Id("init").Params().Block(jen.Id("ExtraAddToScheme").Call(jen.Id("Scheme")))
	}
}

// schemeVariables declares a scheme with every kind, under the given names.
func schemeVariables(f *gocode.File, cs *model.Clientset, scheme, codecs string) {
	f.Reserve(scheme, codecs)
	var adders []jen.Code
	for _, gv := range cs.Versions {
		f.Alias(gv.Package, gv.Alias)
		adders = append(adders, addToScheme(f, gv))
	}
	f.Decl(scheme + " has the kinds of the clientset.").Var().Id(scheme).Op("=").Add(f.Ref(gocode.Runtime, "NewScheme")).Call()
	f.Decl(codecs + " encodes and decodes them.").Var().Id(codecs).Op("=").Add(f.Ref(gocode.Serializer, "NewCodecFactory")).Call(jen.Id(scheme))
	f.Decl().Var().Id("localSchemeBuilder").Op("=").Add(f.Ref(gocode.Runtime, "SchemeBuilder")).Add(gocode.Lines("{", "}", adders...))
	f.Decl("AddToScheme adds the kinds of the clientset to another scheme.").Var().Id("AddToScheme").Op("=").Id("localSchemeBuilder").Dot("AddToScheme")
	f.Decl().Func().Id("init").Params().Block(
		f.Ref(gocode.MetaV1, "AddToGroupVersion").Call(jen.Id(scheme), f.Ref(gocode.Schema, "GroupVersion").Values(jen.Id("Version").Op(":").Lit("v1"))),
		f.Ref(gocode.UtilRuntime, "Must").Call(jen.Id("AddToScheme").Call(jen.Id(scheme))),
	)
}

func addToScheme(f *gocode.File, gv *model.GroupVersion) jen.Code {
	if gv.HasAddToScheme {
		return f.Ref(gv.Package, "AddToScheme")
	}
	arguments := []jen.Code{jen.Id("groupVersion")}
	for _, k := range gv.Kinds {
		name := model.TypeName{Package: gv.Package, Name: k.Name}
		if arguments = append(arguments, f.New(name)); k.HasList {
			arguments = append(arguments, f.New(listOf(name)))
		}
	}
	return jen.Func().Params(jen.Id("s").Op("*").Add(f.Ref(gocode.Runtime, "Scheme"))).Error().Block(
		jen.Id("groupVersion").Op(":=").Add(f.GroupVersion(gv)),
		jen.Id("s").Dot("AddKnownTypes").Add(gocode.Lines("(", ")", arguments...)),
		f.Ref(gocode.MetaV1, "AddToGroupVersion").Call(ids("s", "groupVersion")...),
		jen.Return(jen.Nil()),
	)
}
