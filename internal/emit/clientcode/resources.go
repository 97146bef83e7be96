package clientcode

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// DeclareResources declares what the fakes know of each CRD.
func DeclareResources(f *gocode.File, cs *model.Clientset) {
	util := cs.Shipped(shipped.FakeUtil).Path
	var entries []jen.Code
	for _, k := range cs.ServedKinds() {
		entries = append(entries, resourceLiteral(f, cs, k, util))
	}
	f.Decl().Func().Id("servedResources").Params().Index().Add(f.Ref(util, "Resource")).Block(
		jen.Return(jen.Index().Add(f.Ref(util, "Resource")).Add(gocode.Lines("{", "}", entries...))))
}

// UntypedJob writes what a fake knows of the kinds that are only in existing-crds.
func UntypedJob(pass *gen.Pass, folder model.Folder) output.Job {
	cs := pass.Clientset
	return pass.GoHeader.Code(folder, "fake", "untyped.go", func(f *gocode.File) {
		util, kinds := cs.Shipped(shipped.FakeUtil).Path, pass.UntypedKinds()
		var entries []jen.Code
		for _, k := range kinds {
			entries = append(entries, resourceLiteral(f, cs, k, util))
		}
		resources := jen.Index().Add(f.Ref(util, "Resource"))
		f.Decl("untypedResources returns the kinds that are only in existing-crds.").
			Func().Id("untypedResources").Params().Add(resources).Block(jen.Return(resources.Clone().Add(gocode.Lines("{", "}", entries...))))
		if len(kinds) > 0 {
			f.Decl().Var().Id("untypedKinds").Op("=").Add(mergeschema.Literal(f, cs, kinds))
		}
	})
}

func resourceLiteral(f *gocode.File, cs *model.Clientset, k *model.Kind, util string) jen.Code {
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
	served := servedAs(k)
	set("Kind", f.GroupVersion(k.GroupVersion).Dot("WithKind").Call(jen.Lit(k.KindInJSON())))
	set("Plural", jen.Lit(k.Resource))
	if k.Served != nil && !k.Served.Spec().Served {
		set("Unserved", jen.True())
	}
	set("Namespaced", jen.Lit(served.namespaced))
	set("Status", jen.Lit(served.status))
	if len(served.scale) > 0 {
		set("Scale", jen.Op("&").Add(f.Ref(util, "ScalePaths")).Values(served.scale...))
	}
	setList("SelectableFields", served.selectable)
	setList("Nullable", served.nullable)
	setList("Hollow", served.hollow)
	setList("Removed", served.removed)
	if k.Type == nil {
		set("Schema", jen.Id("untypedKinds"))
	} else if k.Hub() != nil {
		set("Conversion", conversionOf(f, cs, k, util))
		set("Stored", jen.Lit(k.Served == k.Served.CRD.Main()))
	}
	return gocode.Lines("{", "}", fields...)
}

// conversionOf refers to the handler that the conversion generator writes.
func conversionOf(f *gocode.File, cs *model.Clientset, k *model.Kind, util string) jen.Code {
	return f.Ref(util, "ConvertedBy").Types(f.Ref(k.Type.Package.Path, k.Type.Name)).Call(f.Ref(cs.Conversion.Path, "Handler").Call())
}

type served struct {
	namespaced, status                    bool
	scale                                 []jen.Code
	selectable, nullable, hollow, removed []string
}

func servedAs(k *model.Kind) served {
	if k.Served == nil {
		return served{namespaced: k.Namespaced, status: k.Has("UpdateStatus")}
	}
	s := served{namespaced: k.Served.CRD.Namespaced(), status: k.Served.HasStatus()}
	spec := k.Served.Spec()
	if spec.Subresources != nil && spec.Subresources.Scale != nil {
		paths := spec.Subresources.Scale
		s.scale = []jen.Code{
			jen.Id("Spec").Op(":").Lit(paths.SpecReplicasPath),
			jen.Id("Status").Op(":").Lit(paths.StatusReplicasPath),
		}
		if paths.LabelSelectorPath != nil {
			s.scale = append(s.scale, jen.Id("Selector").Op(":").Lit(*paths.LabelSelectorPath))
		}
	}
	for _, field := range spec.SelectableFields {
		s.selectable = append(s.selectable, field.JSONPath)
	}
	if k.Served.Root != nil {
		for _, n := range k.Served.Root.SentInVain() {
			s.removed = append(s.removed, n.Path())
		}
		k.Served.Root.Walk(func(n *schema.Node) {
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
