package clientset

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// kindFile writes one kind's client.
type kindFile struct{ clientcode.KindFile }

func (f kindFile) write() {
	f.interfaceType()
	f.Decl().Type().Id(f.Receiver).Struct(jen.Op("*").Add(f.Generic("")))
	f.constructor()
	f.WriteMethods(f.request)
}

func (f kindFile) constructor() {
	k := f.Kind
	arguments := []jen.Code{
		jen.Lit(k.Resource),
		jen.Id("c").Dot("RESTClient").Call(),
		f.parameterCodec(),
		clientcode.NamespaceArg(k, jen.Lit("")),
	}
	arguments = append(arguments, f.Constructors()...)
	if f.Clientset.Protobuf {
		arguments = append(arguments, f.Ref(gocode.Gentype, "PrefersProtobuf").Types(f.Pointer(f.Self())).Call())
	}
	group := jen.Id("c").Op("*").Id(k.GroupVersion.GoName() + "Client")
	f.Decl().Func().Id("new"+k.Plural).Params(group, clientcode.NamespaceParam(k)).Op("*").Id(f.Receiver).Block(
		jen.Return(jen.Op("&").Id(f.Receiver).Values(f.Generic("New").Add(gocode.Lines("(", ")", arguments...)))),
	)
}

func (f kindFile) parameterCodec() *jen.Statement {
	return f.Ref(f.Clientset.Clientset.Join("scheme").Path, "ParameterCodec")
}
