package clientset

import (
	_ "embed"
	"fmt"
	"sync"
	"text/template"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

//go:embed fake_clientset.go.tmpl
var fakeClientset string

var fakeTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("fake").Funcs(template.FuncMap{"discoveryInterface": discoveryInterface}).Parse(fakeClientset))
})

// FakeJobs returns the files of the fake clientsets.
func FakeJobs(cs *model.Clientset, header gocode.Header) []output.Job {
	root := cs.Clientset.Join("fake")
	jobs := []output.Job{
		header.Doc(root.File("doc.go"), "fake", "has clientsets for tests, which keep their objects in memory."),
		gocode.Template(header, root.File("clientset_generated.go"), fakeTemplate, "fake", cs),
		header.Code(root, "fake", "register.go", func(f *gocode.File) {
			schemeVariables(f, cs, "scheme", "codecs")
			resources(f, cs)
		}),
	}
	for _, gv := range cs.Versions {
		header, folder := header.From(gv.Package), gv.Typed.Join("fake")
		jobs = append(jobs,
			header.Doc(folder.File("doc.go"), "fake", "has the fake clients of one API group and version."),
			header.Code(folder, "fake", "fake_"+gv.GroupFolder+"_client.go", func(f *gocode.File) { fakeGroupClient(f, gv) }),
		)
		for _, k := range gv.Kinds {
			jobs = append(jobs, header.From(k.Source()).Code(folder, "fake", "fake_"+k.File+".go", func(f *gocode.File) { newKindFile(f, cs, k, "Fake").fakeClient() }))
		}
	}
	return jobs
}

func fakeGroupClient(f *gocode.File, gv *model.GroupVersion) {
	f.Alias(gv.Typed.Path, gv.Alias)
	name := "Fake" + gv.GoName()
	receiver := jen.Id("c").Op("*").Id(name)
	f.Decl(fmt.Sprintf("%s implements %sInterface with a fake's reactors.", name, gv.GoName())).Type().Id(name).Struct(jen.Op("*").Add(f.Ref(gocode.Testing, "Fake")))
	for _, k := range gv.Kinds {
		f.Decl(fmt.Sprintf("%s returns the fake client for %s resources.", k.Plural, k.Name)).Func().Params(receiver).Id(k.Plural).Params(namespaceParam(k)).
			Add(f.Ref(gv.Typed.Path, k.Name+"Interface")).Block(jen.Return(jen.Id("newFake"+k.Plural).Call(jen.Id("c"), namespaceArg(k, jen.Null()))))
	}
	f.Decl("RESTClient returns a nil client, since a fake sends no requests.").Func().Params(receiver).Id("RESTClient").Params().Add(f.Ref(gocode.Rest, "Interface")).Block(
		jen.Return(jen.Parens(jen.Op("*").Add(f.Ref(gocode.Rest, "RESTClient"))).Call(jen.Nil())))
}

// resources declares what the fakes know of each CRD.
func resources(f *gocode.File, cs *model.Clientset) {
	util := cs.Internal.Join(shipped.FakeUtil).Path
	var entries []jen.Code
	for _, k := range cs.Kinds() {
		var fields []jen.Code
		set := func(name string, value jen.Code) { fields = append(fields, jen.Id(name).Op(":").Add(value)) }
		setList := func(name string, values []string) {
			var items []jen.Code
			for _, value := range values {
				items = append(items, jen.Lit(value))
			}
			if len(items) > 0 {
				set(name, jen.Index().String().Add(gocode.Lines("{", "}", items...)))
			}
		}
		set("Kind", f.GroupVersion(k.GroupVersion).Dot("WithKind").Call(jen.Lit(k.Name)))
		set("Plural", jen.Lit(k.Resource))
		served := servedAs(k)
		set("Namespaced", jen.Lit(served.namespaced))
		set("Status", jen.Lit(served.status))
		if len(served.scale) > 0 {
			set("Scale", jen.Op("&").Add(f.Ref(util, "ScalePaths")).Values(served.scale...))
		}
		setList("SelectableFields", served.selectable)
		setList("Nullable", served.nullable)
		setList("Hollow", served.hollow)
		entries = append(entries, gocode.Lines("{", "}", fields...))
	}
	f.Decl().Func().Id("servedResources").Params().Index().Add(f.Ref(util, "Resource")).Block(
		jen.Return(jen.Index().Add(f.Ref(util, "Resource")).Add(gocode.Lines("{", "}", entries...))))
}

type served struct {
	namespaced, status           bool
	scale                        []jen.Code
	selectable, nullable, hollow []string
}

func servedAs(k *model.Kind) served {
	if k.CRD == nil {
		return served{namespaced: k.Namespaced, status: k.Has("UpdateStatus")}
	}
	s := served{namespaced: k.CRD.CRD.Namespaced(), status: k.CRD.HasStatus()}
	spec := k.CRD.Spec()
	if spec.Subresources != nil && spec.Subresources.Scale != nil {
		paths := spec.Subresources.Scale
		s.scale = []jen.Code{jen.Id("Spec").Op(":").Lit(paths.SpecReplicasPath), jen.Id("Status").Op(":").Lit(paths.StatusReplicasPath)}
		if paths.LabelSelectorPath != nil {
			s.scale = append(s.scale, jen.Id("Selector").Op(":").Lit(*paths.LabelSelectorPath))
		}
	}
	for _, field := range spec.SelectableFields {
		s.selectable = append(s.selectable, field.JSONPath)
	}
	if k.CRD.Root != nil {
		k.CRD.Root.Walk(func(n *schema.Node) {
			if n.Schema.Nullable {
				s.nullable = append(s.nullable, n.Path())
			}
			if n.IsHollow() {
				s.hollow = append(s.hollow, n.Path())
			}
		})
	}
	return s
}
