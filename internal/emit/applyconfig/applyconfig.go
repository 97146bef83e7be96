// Package applyconfig emits the apply configurations: structs in which every
// field is optional, for server-side apply.
package applyconfig

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Jobs returns the apply configurations' files.
func Jobs(cs *model.Clientset, header gocode.Header) []output.Job {
	jobs := []output.Job{
		header.Code(cs.Apply, cs.Apply.Package(), "utils.go", func(f *gocode.File) { utils(f, cs) }),
		header.Code(cs.Apply.Join("internal"), "internal", "internal.go", func(f *gocode.File) {
			f.Decl("Parser returns the merge schema of the kinds.").Func().Id("Parser").Params().Op("*").Add(f.Ref(cs.ClientGo.MergeDiff+"/typed", "Parser")).Block(
				jen.Return(mergeSchema(f, cs).Dot("Parser").Call()))
		}),
	}
	for _, gv := range cs.ApplyVersions {
		for _, t := range gv.ApplyTypes {
			jobs = append(jobs, header.From(gv.Package).Code(gv.Apply, gv.Apply.Package(), t.File+".go", func(f *gocode.File) {
				f.Alias(gv.Package, gv.Alias)
				f.Alias(gocode.MetaV1, "metav1")
				typeFile{f, cs, gv, t}.write()
			}))
		}
	}
	return jobs
}

func mergeSchema(f *gocode.File, cs *model.Clientset) *jen.Statement {
	return f.Ref(cs.Internal.Join(shipped.Merge).Path, "Kinds")
}

func utils(f *gocode.File, cs *model.Clientset) {
	var cases []jen.Code
	for _, gv := range cs.ApplyVersions {
		f.Alias(gv.Package, gv.Alias)
		f.Alias(gv.Apply.Path, "apply"+gv.Alias)
		for _, t := range gv.ApplyTypes {
			cases = append(cases, jen.Case(f.GroupVersion(gv).Dot("WithKind").Call(jen.Lit(t.Name))).Block(
				jen.Return(f.New(model.TypeName{Package: gv.Apply.Path, Name: t.GoName()}))))
		}
	}
	f.Decl("ForKind returns an empty apply configuration of the kind, or nil if there is none.").Func().Id("ForKind").
		Params(jen.Id("kind").Add(f.Ref(gocode.Schema, "GroupVersionKind"))).Interface().Block(jen.Switch(jen.Id("kind")).Block(cases...), jen.Return(jen.Nil()))
	f.Decl("NewTypeConverter returns a converter that merges the kinds as the server does.").Func().Id("NewTypeConverter").
		Params(jen.Id("scheme").Op("*").Add(f.Ref(gocode.Runtime, "Scheme"))).Add(f.Ref(gocode.ManagedFields, "TypeConverter")).Block(
		jen.Return(mergeSchema(f, cs).Dot("TypeConverter").Call(jen.Id("scheme"))))
}

type typeFile struct {
	*gocode.File
	cs *model.Clientset
	gv *model.GroupVersion
	t  *model.ApplyType
}

func (f typeFile) self() *jen.Statement { return jen.Op("*").Id(f.t.GoName()) }

func (f typeFile) write() {
	t := f.t
	f.Decl(fmt.Sprintf("%s holds the fields of a %s that a manager applies.", t.GoName(), t.Name)).Type().Id(t.GoName()).StructFunc(func(g *jen.Group) {
		for _, field := range t.Fields {
			name := jen.Id(field.Name)
			if field.Embedded {
				name = jen.Null()
			}
			g.Add(name).Add(f.TypeOf(field.Type)).Tag(map[string]string{"json": field.JSONTag})
		}
	})
	f.constructor()
	if t.Kind != nil {
		f.extractors()
	}
	if t.Kind != nil || t.HasTypeMeta {
		f.Decl("IsApplyConfiguration marks the type as a whole object's configuration.").Func().Params(jen.Id("b").Id(t.GoName())).Id("IsApplyConfiguration").Params().Block()
	}
	f.setters()
}

// identify returns the calls that say which object b is about.
func (f typeFile) identify(name, namespace jen.Code) *jen.Statement {
	b := jen.Id("b")
	if f.t.Kind != nil {
		if b.Dot("WithName").Call(name); f.t.Kind.Namespaced {
			b.Dot("WithNamespace").Call(namespace)
		}
	}
	if f.t.HasTypeMeta {
		b.Dot("WithKind").Call(jen.Lit(f.t.Name)).Dot("WithAPIVersion").Call(jen.Lit(f.gv.APIVersion()))
	}
	return b
}

func (f typeFile) constructor() {
	t := f.t
	empty := jen.Op("&").Id(t.GoName()).Values()
	if t.Kind == nil && !t.HasTypeMeta {
		f.Decl(t.Name + " returns a configuration with no fields set.").Func().Id(t.Name).Params().Add(f.self()).Block(jen.Return(empty))
		return
	}
	params := jen.Null()
	if t.Kind != nil {
		if params = jen.Id("name").String(); t.Kind.Namespaced {
			params = jen.List(jen.Id("name"), jen.Id("namespace")).String()
		}
	}
	f.Decl(t.Name+" returns a configuration that only says which object it is about.").Func().Id(t.Name).Params(params).Add(f.self()).Block(
		jen.Id("b").Op(":=").Add(empty), jen.Return(f.identify(jen.Id("name"), jen.Id("namespace"))))
}

func (f typeFile) extractors() {
	name := f.t.Name
	object := jen.Id("obj").Add(f.Pointer(model.TypeName{Package: f.gv.Package, Name: f.t.Kind.Name}))
	f.Decl(
		fmt.Sprintf("Extract%sFrom returns the fields of obj that fieldManager has applied through", name),
		"a subresource, or through the main resource if that is empty. obj must be as",
		"the server sent it, with its managedFields.",
	).Func().Id("Extract"+name+"From").Params(object, jen.Id("fieldManager").String(), jen.Id("subresource").String()).Params(f.self(), jen.Error()).Block(
		jen.Id("b").Op(":=").Op("&").Id(f.t.GoName()).Values(),
		jen.Id("kind").Op(":=").Add(mergeSchema(f.File, f.cs)).Dot("Parser").Call().Dot("Type").Call(jen.Lit(f.t.Kind.SchemaName())),
		jen.Err().Op(":=").Add(f.Ref(gocode.ManagedFields, "ExtractInto")).Call(jen.Id("obj"), jen.Id("kind"), jen.Id("fieldManager"), jen.Id("b"), jen.Id("subresource")),
		gocode.ReturnOnError(),
		jen.Return(f.identify(jen.Id("obj").Dot("GetName").Call(), jen.Id("obj").Dot("GetNamespace").Call()), jen.Nil()),
	)
	for _, subresource := range append([]model.Subresource{{}}, f.t.Subresources...) {
		through := "the main resource"
		if subresource.Name != "" {
			through = "the " + subresource.GoName + " subresource"
		}
		f.Decl(fmt.Sprintf("Extract%s%s is Extract%sFrom for %s.", name, subresource.GoName, name, through)).Func().Id("Extract"+name+subresource.GoName).
			Params(object, jen.Id("fieldManager").String()).Params(f.self(), jen.Error()).Block(
			jen.Return(jen.Id("Extract"+name+"From").Call(jen.Id("obj"), jen.Id("fieldManager"), jen.Lit(subresource.Name))))
	}
}
