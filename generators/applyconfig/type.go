package applyconfig

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

type typeFile struct {
	*gocode.File
	cs    *model.Clientset
	gv    *model.GroupVersion
	t     *model.ApplyType
	names functionNames
}

func (f typeFile) self() *jen.Statement { return jen.Op("*").Id(f.t.GoName()) }

func (f typeFile) write() {
	t := f.t
	doc := fmt.Sprintf("%s holds the fields of a %s that a manager applies.", t.GoName(), t.Name)
	f.Decl(withComment(doc, t.Doc)...).Type().Id(t.GoName()).StructFunc(func(g *jen.Group) {
		for _, field := range t.Fields {
			for _, line := range commentLines(field.Doc) {
				g.Comment(strings.TrimSpace("// " + line))
			}
			name := jen.Id(field.Name)
			if field.Embedded {
				name = jen.Null()
			}
			g.Add(name).Add(f.TypeOf(field.Type)).Tag(map[string]string{"json": field.JSONTag})
		}
		if t.ExtraFrom != "" {
			g.Comment("// Extra holds the JSON that the other fields cannot, so that what is extracted can be applied again.")
			g.Id(wire.ExtraField).Map(jen.String()).Add(f.Ref(gocode.Runtime, "RawExtension")).Tag(map[string]string{"json": "-"})
		}
	})
	if t.ExtraFrom != "" {
		f.Template(templates, "extra", t)
	}
	f.constructor()
	if t.Kind != nil {
		f.extractors()
	}
	if t.Kind != nil || t.HasTypeMeta {
		f.Decl("IsApplyConfiguration marks the type as a whole object's configuration.").
			Func().Params(jen.Id("b").Id(t.GoName())).Id("IsApplyConfiguration").Params().Block()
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
		b.Dot("WithKind").Call(jen.Lit(f.t.KindInJSON())).Dot("WithAPIVersion").Call(jen.Lit(f.gv.APIVersion()))
	}
	return b
}

func (f typeFile) constructor() {
	t, name := f.t, f.names.constructor
	empty := jen.Op("&").Id(t.GoName()).Values()
	notice := load.DeprecationIn(t.Doc)
	if notice != "" {
		notice = "Deprecated: " + notice
	}
	if t.Kind == nil && !t.HasTypeMeta {
		f.Decl(withComment(name+" returns a configuration with no fields set.", notice)...).
			Func().Id(name).Params().Add(f.self()).Block(jen.Return(empty))
		return
	}
	params := jen.Null()
	switch {
	case t.Kind != nil && t.Kind.Namespaced:
		params = jen.List(jen.Id("name"), jen.Id("namespace")).String()
	case t.Kind != nil:
		params = jen.Id("name").String()
	}
	f.Decl(withComment(name+" returns a configuration that only says which object it is about.", notice)...).
		Func().Id(name).Params(params).Add(f.self()).Block(
		jen.Id("b").Op(":=").Add(empty),
		jen.Return(f.identify(jen.Id("name"), jen.Id("namespace"))),
	)
}

func (f typeFile) extractors() {
	extract := "Extract" + f.names.extracted
	object := jen.Id("obj").Add(f.Pointer(model.TypeName{Package: f.gv.Package, Name: f.t.Kind.Name}))
	manager := jen.Id("fieldManager").String()
	schemaName := jen.Lit(f.t.Kind.SchemaName())
	f.Decl(
		extract+"From returns the fields of obj that fieldManager has applied through",
		"a subresource, or through the main resource if that is empty. obj must be as",
		"the server sent it, with its managedFields.",
	).Func().Id(extract+"From").Params(object, manager, jen.Id("subresource").String()).Params(f.self(), jen.Error()).Block(
		jen.Id("b").Op(":=").Op("&").Id(f.t.GoName()).Values(),
		jen.Id("kind").Op(":=").Add(mergeSchema(f.File, f.cs)).Dot("Parser").Call().Dot("Type").Call(schemaName),
		jen.Err().Op(":=").Add(f.Ref(gocode.ManagedFields, "ExtractInto")).
			Call(gocode.IDs("obj", "kind", "fieldManager", "b", "subresource")...),
		gocode.ReturnOnError(),
		jen.Return(f.identify(jen.Id("obj").Dot("GetName").Call(), jen.Id("obj").Dot("GetNamespace").Call()), jen.Nil()),
	)
	for _, subresource := range append([]model.Subresource{{}}, f.t.Subresources...) {
		name, through := extract+subresource.GoName, "the main resource"
		if subresource.Name != "" {
			through = "the " + subresource.GoName + " subresource"
		}
		f.Decl(fmt.Sprintf("%s is %sFrom for %s.", name, extract, through)).
			Func().Id(name).Params(object, manager).Params(f.self(), jen.Error()).Block(
			jen.Return(jen.Id(extract+"From").Call(jen.Id("obj"), jen.Id("fieldManager"), jen.Lit(subresource.Name))),
		)
	}
}

// withComment returns the lines of a doc comment: the summary, and then the API's own comment.
func withComment(summary, comment string) []string {
	if comment != "" {
		summary += "\n\n" + comment
	}
	return commentLines(summary)
}

// commentLines gives a deprecation the paragraph of its own that tools look for.
func commentLines(comment string) []string {
	var lines []string
	for line := range strings.Lines(comment) {
		if strings.HasPrefix(line, "Deprecated:") && len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines
}
