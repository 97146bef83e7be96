package applyconfig

import (
	"fmt"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
)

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
		b.Dot("WithName").Call(name)
		if f.t.Kind.Namespaced {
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
	switch {
	case t.Kind != nil && t.Kind.Namespaced:
		params = jen.List(jen.Id("name"), jen.Id("namespace")).String()
	case t.Kind != nil:
		params = jen.Id("name").String()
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
