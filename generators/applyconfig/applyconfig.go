// Package applyconfig generates the apply configurations: structs in which every
// field is optional, for server-side apply.
//
// The model has settled which structs get a configuration, and the name and type of each field and
// setter (internal/api/model/apply.go). This package only writes them out: type.go the struct and its
// constructors, and setters.go the With methods.
package applyconfig

import (
	_ "embed"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Generator writes a configuration for each struct that a kind reaches.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "apply",
	Doc:      "Apply configurations, and the clients' Apply methods.",
	Default:  true,
	Schemas:  schema.ForMerging,
	Reserves: model.Reserved{Imports: []string{metaAlias}},
	Outputs:  outputs,
	Span:     gen.OneGroup.Always(),
	Run:      run,
	RunIndex: runIndex,
})

const metaAlias = "metav1"

func outputs(t *gen.Target) []output.Destination {
	own := clientcode.Tree(t.Layout.Apply, "applyconfiguration-gen", "controller-gen")
	own.Index = t.Layout.Apply.File("utils.go")
	return append(clientcode.ShippedOutputs(t.Layout, shipped.Merge), own)
}

//go:embed applyconfig.go.tmpl
var text string

var templates = gocode.LazyTemplate(text)

func runIndex(pass *gen.IndexPass) error {
	err := clientcode.EmitMergeSchema(pass)
	cs, header := pass.Index, pass.GoHeader
	pass.Emit(
		header.Code(cs.Apply, cs.Apply.Package(), "utils.go", func(f *gocode.File) {
			for _, gv := range cs.ApplyVersions {
				f.Alias(gv.Package, gv.Alias)
				f.Alias(gv.Apply.Path, "apply"+gv.Alias)
			}
			f.Template(templates, "utils", cs)
		}),
		header.Code(cs.Apply.Join("internal"), "internal", "internal.go", func(f *gocode.File) {
			f.Template(templates, "internal", cs)
		}),
	)
	return err
}

func run(pass *gen.Pass) error {
	cs, header := pass.Clientset, pass.GoHeader
	for _, gv := range cs.ApplyVersions {
		names := chooseNames(gv.ApplyTypes)
		for _, t := range gv.ApplyTypes {
			ofType := header.ForGroup(gv)
			ofType.Origin = t.Pos
			if t.Kind != nil {
				ofType.Needs = header.ForKind(t.Kind).Needs
			}
			pass.Emit(ofType.Code(gv.Apply, gv.Apply.Package(), t.File+".go", func(f *gocode.File) {
				f.Alias(gv.Package, gv.Alias)
				f.Alias(gocode.MetaV1, metaAlias)
				typeFile{f, cs, gv, t, names[t]}.write()
			}))
		}
	}
	for _, gv := range cs.ReachedPackages {
		emitReached(pass, gv)
	}
	return nil
}

// emitReached writes the configurations of a package that has no part in the clientset.
func emitReached(pass *gen.Pass, gv *model.GroupVersion) {
	header := pass.GoHeader
	// Later runs load each source, even one that no pattern matches. So a package outside the scope is not named
	// as a source: its kinds would get clients.
	if pass.Program.Scope.Includes(gv.Package) {
		header.Sources = []string{gv.Package}
	}
	names := chooseNames(gv.ApplyTypes)
	for _, t := range gv.ApplyTypes {
		job := header.Code(gv.Apply, gv.Apply.Package(), t.File+".go", func(f *gocode.File) {
			f.Alias(gocode.MetaV1, metaAlias)
			typeFile{f, pass.Clientset, gv, t, names[t]}.write()
		})
		// The kinds of any group may hold the struct.
		job.IsShared = true
		pass.Emit(job)
	}
}

func mergeSchema(f *gocode.File, cs *model.Clientset) *jen.Statement {
	return f.Ref(cs.Internal.Join(shipped.Merge).Path, "Kinds")
}
