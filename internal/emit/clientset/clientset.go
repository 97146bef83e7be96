package clientset

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
)

// Jobs returns the files of the typed clientset and its scheme.
func Jobs(cs *model.Clientset, header gocode.Header) []output.Job {
	scheme := cs.Clientset.Join("scheme")
	jobs := []output.Job{
		header.Code(cs.Clientset, cs.Clientset.Package(), "clientset.go", func(f *gocode.File) { clientset(f, cs) }),
		header.Doc(scheme.File("doc.go"), "scheme", "knows the kinds of the clientset."),
		header.Code(scheme, "scheme", "register.go", func(f *gocode.File) { register(f, cs) }),
	}
	for _, gv := range cs.Versions {
		header, pkg := header.From(gv.Package), gv.Typed.Package()
		jobs = append(jobs,
			header.Doc(gv.Typed.File("doc.go"), pkg, "has the typed clients of one API group and version."),
			header.Code(gv.Typed, pkg, gv.GroupFolder+"_client.go", func(f *gocode.File) { groupClient(f, cs, gv) }),
			header.Code(gv.Typed, pkg, "generated_expansion.go", func(f *gocode.File) { expansions(f, gv) }),
		)
		for _, k := range gv.Kinds {
			jobs = append(jobs, header.From(k.Source()).Code(gv.Typed, pkg, k.File+".go", func(f *gocode.File) { newKindFile(f, cs, k, "").realClient() }))
		}
	}
	return jobs
}

func discoveryInterface(cs *model.Clientset) string {
	if cs.ClientGo.DiscoveryInterfaces {
		return "DiscoveryInterfaces"
	}
	return "DiscoveryInterface"
}

func clientset(f *gocode.File, cs *model.Clientset) {
	methods := []jen.Code{jen.Id("Discovery").Params().Add(f.Ref(gocode.Discovery, discoveryInterface(cs)))}
	fields := []jen.Code{jen.Op("*").Add(f.Ref(gocode.Discovery, "DiscoveryClient"))}
	forConfig := []jen.Code{sharedRateLimiter(f), jen.Var().Id("cs").Id("Clientset"), jen.Var().Err().Error()}
	forREST := []jen.Code{jen.Id("DiscoveryClient").Op(":").Add(f.Ref(gocode.Discovery, "NewDiscoveryClient")).Call(jen.Id("c"))}
	assign := func(field string, constructor *jen.Statement) jen.Code {
		return jen.If(jen.List(jen.Id("cs").Dot(field), jen.Err()).Op("=").Add(constructor).Call(jen.Op("&").Id("config"), jen.Id("httpClient")), jen.Err().Op("!=").Nil()).
			Block(jen.Return(jen.Nil(), jen.Err()))
	}
	for _, gv := range cs.Versions {
		typed := gv.Typed.Path
		f.Alias(typed, gv.Alias)
		methods = append(methods, jen.Id(gv.GoName()).Params().Add(f.Ref(typed, gv.GoName()+"Interface")))
		fields = append(fields, jen.Id(gv.PrivateName()).Op("*").Add(f.Ref(typed, gv.GoName()+"Client")))
		forConfig = append(forConfig, assign(gv.PrivateName(), f.Ref(typed, "NewForConfigAndClient")))
		forREST = append(forREST, jen.Id(gv.PrivateName()).Op(":").Add(f.Ref(typed, "New")).Call(jen.Id("c")))
	}
	forConfig = append(forConfig, assign("DiscoveryClient", f.Ref(gocode.Discovery, "NewDiscoveryClientForConfigAndClient")), jen.Return(jen.Op("&").Id("cs"), jen.Nil()))

	f.Decl("Interface is implemented by Clientset and by its fakes.").Type().Id("Interface").Interface(methods...)
	f.Decl("Clientset has a client for each API group and version.").Type().Id("Clientset").Struct(fields...)
	receiver := jen.Id("c").Op("*").Id("Clientset")
	for _, gv := range cs.Versions {
		f.Decl(fmt.Sprintf("%s returns the client of that group and version.", gv.GoName())).Func().Params(receiver).Id(gv.GoName()).Params().
			Add(f.Ref(gv.Typed.Path, gv.GoName()+"Interface")).Block(jen.Return(jen.Id("c").Dot(gv.PrivateName())))
	}
	f.Decl("Discovery returns the client that lists what the server offers.").Func().Params(receiver).Id("Discovery").Params().
		Add(f.Ref(gocode.Discovery, discoveryInterface(cs))).Block(nilIfNil(), jen.Return(jen.Id("c").Dot("DiscoveryClient")))
	constructors(f, "Clientset", []jen.Code{defaultUserAgent(f)}, forConfig, []jen.Code{jen.Return(jen.Op("&").Id("Clientset").Add(gocode.Lines("{", "}", forREST...)))})
}

// sharedRateLimiter makes QPS a limit on all groups together.
func sharedRateLimiter(f *gocode.File) jen.Code {
	config := func(field string) *jen.Statement { return jen.Id("config").Dot(field) }
	return jen.If(config("RateLimiter").Op("==").Nil().Op("&&").Add(config("QPS")).Op(">").Lit(0)).Block(
		jen.If(config("Burst").Op("<=").Lit(0)).Block(
			jen.Return(jen.Nil(), f.Ref(gocode.Errors, "New").Call(jen.Lit("a config with QPS and no RateLimiter needs a Burst above 0")))),
		config("RateLimiter").Op("=").Add(f.Ref(gocode.FlowControl, "NewTokenBucketRateLimiter")).Call(config("QPS"), config("Burst")),
	)
}
