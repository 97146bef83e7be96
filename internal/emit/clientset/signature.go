// Package clientset emits the typed clientset, its scheme and its fakes.
package clientset

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// kindFile writes one kind's real or fake client.
type kindFile struct {
	*gocode.File
	cs   *model.Clientset
	kind *model.Kind
	// fake is "Fake" in the fake's file, where it prefixes gentype's names.
	fake string
}

func newKindFile(f *gocode.File, cs *model.Clientset, k *model.Kind, fake string) kindFile {
	f.Alias(k.GroupVersion.Package, k.GroupVersion.Alias)
	f.Alias(k.GroupVersion.Apply.Path, "apply"+k.GroupVersion.Alias)
	return kindFile{f, cs, k, fake}
}

func (f kindFile) self() model.TypeName {
	return model.TypeName{Package: f.kind.GroupVersion.Package, Name: f.kind.Name}
}

func listOf(name model.TypeName) model.TypeName {
	return model.TypeName{Package: name.Package, Name: name.Name + "List"}
}

func resultOf(m model.Method) model.TypeName {
	if m.Verb == model.List {
		return listOf(m.Result)
	}
	return m.Result
}

func (f kindFile) util(name string) *jen.Statement {
	return f.Ref(f.cs.Internal.Join(shipped.ClientUtil).Path, name)
}

// takesName reports whether a method that sends an object also takes the name
// of its parent.
func takesName(m model.Method) bool { return m.Subresource != "" }

func inputName(m model.Method) string {
	if m.Input == model.Scale {
		return "scale"
	}
	return "obj"
}

// signature returns a method's name, parameters and results.
func (f kindFile) signature(m model.Method) *jen.Statement {
	options := func(verb string) jen.Code { return jen.Id("opts").Add(f.Ref(gocode.MetaV1, verb+"Options")) }
	name := jen.Id("name").String()
	parent := jen.Null()
	if takesName(m) {
		parent = name
	}
	sending := func(verb string) []jen.Code {
		return []jen.Code{parent, jen.Id(inputName(m)).Add(f.Pointer(m.Input)), options(verb)}
	}
	patching := func() []jen.Code {
		return []jen.Code{name, jen.Id("pt").Add(f.Ref(gocode.Types, "PatchType")), jen.Id("data").Index().Byte(), options("Patch")}
	}
	var params []jen.Code
	result := func() jen.Code { return f.Pointer(resultOf(m)) }
	switch m.Verb {
	case model.Create, model.CreateWithStatus:
		params = sending("Create")
	case model.Update, model.UpdateStatus:
		params = sending("Update")
	case model.Apply, model.ApplyStatus:
		params = sending("Apply")
	case model.Delete:
		params, result = []jen.Code{name, options("Delete")}, func() jen.Code { return nil }
	case model.DeleteWithResult:
		params, result = []jen.Code{name, options("Delete")}, func() jen.Code { return f.Ref(gocode.MetaV1, "APIResult") }
	case model.DeleteCollection:
		params, result = []jen.Code{options("Delete"), jen.Id("listOpts").Add(f.Ref(gocode.MetaV1, "ListOptions"))}, func() jen.Code { return nil }
	case model.Get:
		params = []jen.Code{name, options("Get")}
	case model.List:
		params = []jen.Code{parent, options("List")}
	case model.Watch:
		params, result = []jen.Code{options("List")}, func() jen.Code { return f.Ref(gocode.Watch, "Interface") }
	case model.Patch:
		params = append(patching(), jen.Id("subresources").Op("...").String())
	case model.PatchStatus:
		params = patching()
	case model.MutateStatus:
		params = []jen.Code{name, jen.Id("mutate").Func().Params(f.Pointer(m.Result)).Error(), options("Update")}
	case model.SetReplicas:
		params = []jen.Code{name, jen.Id("replicas").Int32(), options("Patch")}
	case model.UpgradeManagedFields:
		params = []jen.Code{jen.List(jen.Id("name"), jen.Id("fieldManager")).String(), jen.Id("previousManagers").Op("...").String()}
	}
	return jen.Id(m.Name).Params(append([]jen.Code{jen.Id("ctx").Add(f.Ref(gocode.Context, "Context"))}, params...)...).Params(result(), jen.Error())
}

var methodDocs = map[string]string{
	"UpdateStatus": `UpdateStatus writes the object's status, and nothing else of it.`,
	"PatchStatus":  `PatchStatus patches the status subresource.`,
	"CreateWithStatus": `CreateWithStatus creates the object and then writes its status, which Create
drops. If only the second step fails, it returns the created object with the error.`,
	"MutateStatus": `MutateStatus reads the object, lets mutate change its status, and writes that
if it changed. After a conflict it starts again, so mutate may run more than once.
A change that is acknowledged is stored exactly once, also if a connection breaks.`,
	"GetScale":    `GetScale reads the scale subresource.`,
	"UpdateScale": `UpdateScale writes the scale subresource, unconditionally if scale has no resourceVersion.`,
	"SetReplicas": `SetReplicas sets the desired replicas with one patch, which cannot conflict.`,
	"UpgradeManagedFields": `UpgradeManagedFields hands the fields that previousManagers wrote with Create,
Update or Patch, status included, to fieldManager, so that its Apply can remove
them. With no previousManagers, it takes fieldManager's own. Without a field
manager in its options, a client writes under the name of its binary.

The next Apply must include the labels, annotations and finalizers that those
managers set, or it removes them.`,
}

func (f kindFile) interfaceType() {
	k := f.kind
	f.Decl(fmt.Sprintf("%sGetter is implemented by the client of the group that has %s.", k.Plural, k.Name)).
		Type().Id(k.Plural + "Getter").Interface(jen.Id(k.Plural).Params(namespaceParam(k)).Id(k.Name + "Interface"))
	f.Decl(fmt.Sprintf("%sInterface reads and writes %s resources.", k.Name, k.Name)).Type().Id(k.Name + "Interface").InterfaceFunc(func(g *jen.Group) {
		for _, m := range k.Methods {
			for line := range strings.Lines(methodDocs[m.Name]) {
				g.Comment(strings.TrimSpace("// " + line))
			}
			if m.Name == "UpdateStatus" && k.Rollout {
				g.Comment("It works whether or not the cluster has the status subresource yet.")
			}
			g.Add(f.signature(m))
		}
		g.Id(k.Name + "Expansion")
	})
}

func namespaceParam(k *model.Kind) jen.Code {
	if k.Namespaced {
		return jen.Id("namespace").String()
	}
	return jen.Null()
}

func namespaceArg(k *model.Kind, otherwise jen.Code) jen.Code {
	if k.Namespaced {
		return jen.Id("namespace")
	}
	return otherwise
}

// genericName returns the name of gentype's client for the kind.
func (f kindFile) genericName() string {
	switch k := f.kind; {
	case k.Listable && k.Appliable:
		return f.fake + "ClientWithListAndApply"
	case k.Listable:
		return f.fake + "ClientWithList"
	case k.Appliable:
		return f.fake + "ClientWithApply"
	}
	return f.fake + "Client"
}

// generic returns that client's type, or with the prefix New its constructor.
func (f kindFile) generic(prefix string) *jen.Statement {
	k := f.kind
	arguments := []jen.Code{f.Pointer(f.self())}
	if k.Listable {
		arguments = append(arguments, f.Pointer(listOf(f.self())))
	}
	if k.Appliable {
		arguments = append(arguments, f.Pointer(model.TypeName{Package: k.GroupVersion.Apply.Path, Name: k.Name + "ApplyConfiguration"}))
	}
	return f.Ref(gocode.Gentype, prefix+f.genericName()).Types(arguments...)
}

// constructors returns the functions by which gentype makes objects and lists.
func (f kindFile) constructors() []jen.Code {
	names := []model.TypeName{f.self()}
	if f.kind.Listable {
		names = append(names, listOf(f.self()))
	}
	var functions []jen.Code
	for _, name := range names {
		functions = append(functions, jen.Func().Params().Add(f.Pointer(name)).Block(jen.Return(f.New(name))))
	}
	return functions
}
