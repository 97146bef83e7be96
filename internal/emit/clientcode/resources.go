package clientcode

import (
	"github.com/dave/jennifer/jen"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// DeclareResources declares what the fakes know of each CRD.
func DeclareResources(f *gocode.File, index *model.Index) {
	declareResources(f, index.Layout, index.Resources(), "servedResources")
}

// UntypedJob writes what a fake knows of the kinds that are only in existing-crds.
func UntypedJob(pass *gen.Pass, folder model.Folder) output.Job {
	cs := pass.Clientset
	return pass.GoHeader.Code(folder, "fake", "untyped.go", func(f *gocode.File) {
		kinds := pass.UntypedKinds()
		var resources []model.Resource
		for _, k := range kinds {
			resources = append(resources, resourceOf(k))
		}
		declareResources(f, cs.Layout, resources, "untypedResources", "untypedResources returns the kinds that are only in existing-crds.")
		if len(kinds) > 0 {
			types, err := mergeschema.Types(cs.ClientGo, kinds, func(*model.Kind) {})
			f.Fail(err)
			f.Decl().Var().Id("untypedKinds").Op("=").Add(mergeschema.Literal(f, cs.Layout, resources, types))
		}
	})
}

func declareResources(f *gocode.File, layout model.Layout, resources []model.Resource, name string, doc ...string) {
	var entries []jen.Code
	for _, r := range resources {
		entries = append(entries, resourceLiteral(f, layout, r))
	}
	list := jen.Index().Add(f.Ref(layout.Shipped(shipped.FakeUtil).Path, "Resource"))
	f.Decl(doc...).Func().Id(name).Params().Add(list).Block(jen.Return(list.Clone().Add(gocode.Lines("{", "}", entries...))))
}

func resourceLiteral(f *gocode.File, layout model.Layout, r model.Resource) jen.Code {
	util := layout.Shipped(shipped.FakeUtil).Path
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

	set("Kind", f.GroupVersion(r.API).Dot("WithKind").Call(jen.Lit(r.Kind)))
	set("Plural", jen.Lit(r.Plural))
	if r.Unserved {
		set("Unserved", jen.True())
	}
	set("Namespaced", jen.Lit(r.Namespaced))
	set("Status", jen.Lit(r.Status))
	if r.Scale != nil {
		set("Scale", jen.Op("&").Add(f.Ref(util, "ScalePaths")).Values(scalePaths(r.Scale)...))
	}
	setList("SelectableFields", r.Selectable)
	setList("Nullable", r.Nullable)
	setList("Hollow", r.Hollow)
	setList("Removed", r.Removed)
	if r.GoType.Name == "" {
		set("Schema", jen.Id("untypedKinds"))
	} else if r.IsConverted {
		// The conversion generator writes the handler.
		converter := f.Ref(util, "ConvertedBy").Types(f.Ref(r.GoType.Package, r.GoType.Name))
		set("Conversion", converter.Call(f.Ref(layout.Conversion.Path, "Handler").Call()))
		set("Stored", jen.Lit(r.IsStored))
	}
	return gocode.Lines("{", "}", fields...)
}

func scalePaths(scale *apiextensionsv1.CustomResourceSubresourceScale) []jen.Code {
	paths := []jen.Code{
		jen.Id("Spec").Op(":").Lit(scale.SpecReplicasPath),
		jen.Id("Status").Op(":").Lit(scale.StatusReplicasPath),
	}
	if scale.LabelSelectorPath != nil {
		paths = append(paths, jen.Id("Selector").Op(":").Lit(*scale.LabelSelectorPath))
	}
	return paths
}
