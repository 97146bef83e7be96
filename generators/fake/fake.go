// Package fake generates the fake clientsets: client-go's two, and a strict one
// that acts as the server does. The logic is in the shipped package fakeutil; what
// is generated tells it about each kind.
package fake

import (
	_ "embed"
	"errors"

	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes the fakes into the clientset's tree.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "fake",
	Doc:      "The [fake clientsets](fakes.md).",
	Default:  true,
	Requires: []*gen.Generator{clientset.Generator},
	Schemas:  schema.ForMerging,
	Outputs:  outputs,
	Span:     gen.OneGroup.Always(),
	Run:      run,
	RunIndex: runIndex,
})

func outputs(t *gen.Target) []output.Destination {
	own := clientcode.Tree(t.Layout.Clientset, "client-gen")
	own.Except = func(path string) bool { return !clientcode.IsFake(t.Layout, path) }
	return append(clientcode.FakeOutputs(t.Layout), own)
}

var (
	//go:embed clientset.go.tmpl
	clientsetText string
	//go:embed group.go.tmpl
	groupText string

	clientsetTemplate = gocode.LazyTemplate(clientsetText)
	groupTemplate     = gocode.LazyTemplate(groupText)
)

func run(pass *gen.Pass) error {
	for _, gv := range pass.Clientset.Versions {
		emitGroup(pass, gv)
	}
	return nil
}

func runIndex(pass *gen.IndexPass) error {
	err := errors.Join(clientcode.EmitFakeServer(pass), clientcode.EmitHelpers(pass))
	cs, header := pass.Index, pass.GoHeader
	root := cs.Clientset.Join("fake")
	pass.Emit(
		header.Doc(root.File("doc.go"), "fake", "has clientsets for tests, which keep their objects in memory."),
		gocode.Template(header, root.File("clientset_generated.go"), clientsetTemplate, "", cs),
		header.Code(root, "fake", "register.go", func(f *gocode.File) {
			clientcode.DeclareScheme(f, cs, "scheme", "codecs")
			clientcode.DeclareResources(f, cs)
		}),
	)
	return err
}

func emitGroup(pass *gen.Pass, gv *model.GroupVersion) {
	header, folder := pass.GoHeader.ForGroup(gv), gv.Typed.Join("fake")
	pass.Emit(
		header.Doc(folder.File("doc.go"), "fake", "has the fake clients of one API group and version."),
		header.Code(folder, "fake", "fake_"+gv.GroupFolder+"_client.go", func(f *gocode.File) {
			f.Alias(gv.Typed.Path, gv.Alias)
			f.Template(groupTemplate, "", gv)
		}),
	)
	for _, k := range gv.Kinds {
		pass.Emit(header.ForKind(k).Code(folder, "fake", "fake_"+k.File+".go", func(f *gocode.File) {
			kindFile{clientcode.NewKindFile(f, pass.Clientset, k, clientcode.Fake)}.write()
		}))
	}
}
