package clientset

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// restCall is a request that is built by chained calls.
type restCall struct {
	prelude             []jen.Code
	start               *jen.Statement
	name, body, options jen.Code
	last                []*jen.Statement
}

func (f kindFile) restCallFor(m model.Method) restCall {
	client := jen.Id("c").Dot("GetClient").Call()
	call := restCall{name: jen.Id("name"), options: jen.Id("opts")}
	if !clientcode.TakesName(m) && (m.Verb == model.Create || m.Verb == model.List) {
		call.name = nil
	}
	switch m.Verb {
	case model.Get:
		call.start = client.Dot("Get").Call()
	case model.List:
		call.start = client.Dot("Get").Call()
		call.prelude = []jen.Code{
			jen.Var().Id("timeout").Add(f.Ref(gocode.Time, "Duration")),
			jen.If(jen.Id("opts").Dot("TimeoutSeconds").Op("!=").Nil()).Block(
				jen.Id("timeout").Op("=").
					Add(f.Ref(gocode.Time, "Duration")).Call(jen.Op("*").Id("opts").Dot("TimeoutSeconds")).
					Op("*").Add(f.Ref(gocode.Time, "Second")),
			),
		}
		call.last = append(call.last, jen.Id("Timeout").Call(jen.Id("timeout")))
	case model.Create:
		call.start = client.Dot("Post").Call()
		call.body = jen.Id(clientcode.InputName(m))
	case model.Update:
		call.start = client.Dot("Put").Call()
		call.body = jen.Id(clientcode.InputName(m))
		if !clientcode.TakesName(m) {
			call.name = jen.Id(clientcode.InputName(m)).Dot("Name")
		} else if m.Input == model.Scale {
			scaleBody := f.Util("ScaleBody").Call(gocode.IDs("name", "scale")...)
			call.prelude = []jen.Code{
				jen.List(jen.Id("body"), jen.Err()).Op(":=").Add(scaleBody),
				gocode.ReturnOnError(),
			}
			call.body = jen.Id("body")
			call.last = append(call.last, jen.Id("SetHeader").Call(jen.Lit("Content-Type"), jen.Lit("application/json")))
		}
	case model.Patch:
		call.start = client.Dot("Patch").Call(jen.Id("pt"))
		call.body = jen.Id("data")
	case model.SetReplicas:
		call.start = client.Dot("Patch").Call(f.Ref(gocode.Types, "MergePatchType"))
		call.body = f.Util("ReplicasPatch").Call(jen.Id("replicas"))
	case model.Apply:
		checks := f.ApplyPrelude(m)
		newRequest := f.Ref(gocode.ApplyRequest, "NewRequest").Call(client, jen.Id("obj"))
		call.prelude = append(checks,
			jen.Id("patchOpts").Op(":=").Id("opts").Dot("ToPatchOptions").Call(),
			jen.List(jen.Id("request"), jen.Err()).Op(":=").Add(newRequest),
			gocode.ReturnOnError())
		call.start = jen.Id("request")
		call.options = jen.Id("patchOpts")
	}
	return call
}

func (f kindFile) request(m model.Method) []jen.Code {
	call := f.restCallFor(m)
	chain := call.start
	then := func(wanted bool, method string, arguments ...jen.Code) {
		if wanted {
			chain.Op(".").Line().Id(method).Call(arguments...)
		}
	}
	then(f.Clientset.Protobuf, "UseProtobufAsDefault")
	// Unlike upstream's, an empty namespace is left out, as gentype does.
	namespace := jen.Id("c").Dot("GetNamespace").Call()
	then(f.Kind.Namespaced, "NamespaceIfScoped", namespace, namespace.Clone().Op("!=").Lit(""))
	then(true, "Resource", jen.Lit(f.Kind.Resource))
	then(call.name != nil, "Name", call.name)
	// A declared patch takes its subresource from the caller, as upstream's does.
	then(m.Verb == model.Patch, "SubResource", jen.Id("subresources").Op("..."))
	then(m.Verb != model.Patch && m.Subresource != "", "SubResource", jen.Lit(m.Subresource))
	then(true, "VersionedParams", jen.Op("&").Add(call.options), f.parameterCodec())
	for _, step := range call.last {
		chain.Op(".").Line().Add(step)
	}
	then(call.body != nil, "Body", call.body)
	then(true, "Do", jen.Id("ctx"))
	then(true, "Into", jen.Id("result"))
	return append(call.prelude,
		jen.Id("result").Op(":=").Add(f.New(clientcode.ResultOf(m))),
		jen.Return(jen.Id("result"), chain),
	)
}
