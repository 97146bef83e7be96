package clientset

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
)

func groupClient(f *gocode.File, cs *model.Clientset, gv *model.GroupVersion) {
	f.Alias(gv.Package, gv.Alias)
	name := gv.GoName() + "Client"
	receiver := jen.Id("c").Op("*").Id(name)
	f.Decl(fmt.Sprintf("%sInterface is the client of one API group and version.", gv.GoName())).Type().Id(gv.GoName() + "Interface").InterfaceFunc(func(g *jen.Group) {
		g.Id("RESTClient").Params().Add(f.Ref(gocode.Rest, "Interface"))
		for _, k := range gv.Kinds {
			g.Id(k.Plural + "Getter")
		}
	})
	f.Decl(fmt.Sprintf("%s implements %sInterface.", name, gv.GoName())).Type().Id(name).Struct(jen.Id("restClient").Add(f.Ref(gocode.Rest, "Interface")))
	for _, k := range gv.Kinds {
		f.Decl(fmt.Sprintf("%s returns the client for %s resources.", k.Plural, k.Name)).Func().Params(receiver).Id(k.Plural).Params(namespaceParam(k)).Id(k.Name + "Interface").Block(
			jen.Return(jen.Id("new"+k.Plural).Call(jen.Id("c"), namespaceArg(k, jen.Null()))))
	}
	constructors(f, name, []jen.Code{jen.Id("setConfigDefaults").Call(jen.Op("&").Id("config"))}, []jen.Code{
		jen.Id("setConfigDefaults").Call(jen.Op("&").Id("config")),
		jen.List(jen.Id("client"), jen.Err()).Op(":=").Add(f.Ref(gocode.Rest, "RESTClientForConfigAndClient")).Call(jen.Op("&").Id("config"), jen.Id("httpClient")),
		gocode.ReturnOnError(),
		jen.Return(jen.Id("New").Call(jen.Id("client")), jen.Nil()),
	}, []jen.Code{jen.Return(jen.Op("&").Id(name).Values(jen.Id("c")))})

	scheme := cs.Clientset.Join("scheme").Path
	serializer := jen.Id("config").Dot("NegotiatedSerializer").Op("=").Add(f.Ref(gocode.Rest, "CodecFactoryForGeneratedClient")).
		Call(f.Ref(scheme, "Scheme"), f.Ref(scheme, "Codecs")).Dot("WithoutConversion").Call()
	if cs.ClientGo.KeepsSerializer {
		serializer = jen.If(jen.Id("config").Dot("NegotiatedSerializer").Op("==").Nil()).Block(serializer)
	}
	apiPath := "/apis"
	if gv.Group == "" {
		apiPath = "/api"
	}
	f.Decl().Func().Id("setConfigDefaults").Params(jen.Id("config").Op("*").Add(f.Ref(gocode.Rest, "Config"))).Block(
		jen.Id("groupVersion").Op(":=").Add(f.GroupVersion(gv)),
		jen.Id("config").Dot("GroupVersion").Op("=").Op("&").Id("groupVersion"),
		jen.Id("config").Dot("APIPath").Op("=").Lit(apiPath),
		serializer,
		defaultUserAgent(f),
	)
	f.Decl("RESTClient returns the client that sends the requests.").Func().Params(receiver).Id("RESTClient").Params().Add(f.Ref(gocode.Rest, "Interface")).Block(
		nilIfNil(), jen.Return(jen.Id("c").Dot("restClient")))
}

func nilIfNil() jen.Code { return jen.If(jen.Id("c").Op("==").Nil()).Block(jen.Return(jen.Nil())) }

func defaultUserAgent(f *gocode.File) jen.Code {
	return jen.If(jen.Id("config").Dot("UserAgent").Op("==").Lit("")).Block(
		jen.Id("config").Dot("UserAgent").Op("=").Add(f.Ref(gocode.Rest, "DefaultKubernetesUserAgent")).Call())
}

// constructors writes the four that clientsets and group clients both have,
// around the parts that differ.
func constructors(f *gocode.File, name string, beforeHTTPClient, withHTTPClient, withRESTClient []jen.Code) {
	config := jen.Id("c").Op("*").Add(f.Ref(gocode.Rest, "Config"))
	copyConfig := jen.Id("config").Op(":=").Op("*").Id("c")
	result := jen.Op("*").Id(name)
	f.Decl("NewForConfig returns a client with an HTTP client of its own.").Func().Id("NewForConfig").Params(config).Params(result, jen.Error()).Block(append(
		append([]jen.Code{copyConfig}, beforeHTTPClient...),
		jen.List(jen.Id("httpClient"), jen.Err()).Op(":=").Add(f.Ref(gocode.Rest, "HTTPClientFor")).Call(jen.Op("&").Id("config")),
		gocode.ReturnOnError(),
		jen.Return(jen.Id("NewForConfigAndClient").Call(jen.Op("&").Id("config"), jen.Id("httpClient"))),
	)...)
	f.Decl("NewForConfigAndClient returns a client that uses httpClient, whatever transport the config has.").Func().Id("NewForConfigAndClient").
		Params(config, jen.Id("httpClient").Op("*").Add(f.Ref(gocode.HTTP, "Client"))).Params(result, jen.Error()).Block(append([]jen.Code{copyConfig}, withHTTPClient...)...)
	f.Decl("NewForConfigOrDie is NewForConfig, but panics on an error.").Func().Id("NewForConfigOrDie").Params(config).Add(result).Block(
		jen.List(jen.Id("client"), jen.Err()).Op(":=").Id("NewForConfig").Call(jen.Id("c")),
		jen.If(jen.Err().Op("!=").Nil()).Block(jen.Panic(jen.Err())),
		jen.Return(jen.Id("client")),
	)
	f.Decl("New returns a client that sends its requests through c.").Func().Id("New").Params(jen.Id("c").Add(f.Ref(gocode.Rest, "Interface"))).Add(result).Block(withRESTClient...)
}

func expansions(f *gocode.File, gv *model.GroupVersion) {
	for _, k := range gv.Kinds {
		if !k.HandWritten.Expansion {
			f.Decl(fmt.Sprintf("%sExpansion holds hand-written methods, once a file of this package declares it.", k.Name)).Type().Id(k.Name + "Expansion").Interface()
		}
	}
}
