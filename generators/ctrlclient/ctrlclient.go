// Package ctrlclient generates the status, scale and ownership helpers for
// controller-runtime's client. The logic is the typed clients', in the shipped package
// clientutil; what is generated adapts the client to it, and tells it about each kind.
//
// Its strict fake is controller-runtime's real client, on a transport that hands each request
// to the typed strict fake's server. So every way of calling it is the real one.
//
// The code is a template and not a shipped package, so that crdsmith itself does not depend
// on controller-runtime.
package ctrlclient

import (
	"embed"
	"errors"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Generator writes two packages under the client folder.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "ctrlclient",
	Doc:      "Status helpers and a strict fake for [controller-runtime](controller-runtime.md), which they import.",
	Markers:  rbac.Generator.Markers,
	Schemas:  schema.ForMerging,
	Outputs:  outputs,
	Run:      run,
	RunIndex: runIndex,
})

func folderIn(layout model.Layout) model.Folder { return layout.Root.Join("ctrlclient") }

func outputs(t *gen.Target) []output.Destination {
	all := append(clientcode.FakeOutputs(t.Layout), clientcode.ShippedOutputs(t.Layout, shipped.Migrate)...)
	return append(all, clientcode.Tree(folderIn(t.Layout)))
}

//go:embed *.go.tmpl
var texts embed.FS

// templateNamed returns the template in NAME.go.tmpl.
func templateNamed(name string) gocode.Templates {
	// A wrong name gives an empty template, whose job fails.
	text, _ := texts.ReadFile(name + ".go.tmpl")
	return gocode.LazyTemplate(string(text))
}

func runIndex(pass *gen.IndexPass) error {
	pass.Emit(pass.GoHeader.Code(folderIn(pass.Layout).Join("fake"), "fake", "register.go", func(f *gocode.File) {
		clientcode.DeclareScheme(f, pass.Index, "scheme", "codecs")
		clientcode.DeclareResources(f, pass.Index)
	}))
	return errors.Join(
		clientcode.EmitFakeServer(pass), clientcode.EmitShipped(pass, shipped.ClientUtil), clientcode.EmitShipped(pass, shipped.Migrate),
	)
}

func run(pass *gen.Pass) error {
	cs, header := pass.Clientset, pass.GoHeader
	folder := folderIn(cs.Layout)
	fake := folder.Join("fake")
	pass.Emit(
		gocode.Template(header, folder.File("ctrlclient.go"), templateNamed("helpers"), "", cs),
		gocode.Template(header, folder.File("adapter.go"), templateNamed("adapter"), "", cs),
		gocode.Template(header, folder.File("answers.go"), templateNamed("answers"), "", cs),
		gocode.Template(header, folder.File("consistency.go"), templateNamed("consistency"), "", cs),
		gocode.Template(header, folder.File("scale.go"), templateNamed("scale"), "", cs),
		gocode.Template(header, folder.File("migrate.go"), templateNamed("migrate"), "", migrationOf(cs)),
		gocode.Template(header, fake.File("fake.go"), templateNamed("fake"), "", cs),
		gocode.Template(header, fake.File("transport.go"), templateNamed("transport"), "", cs),
		gocode.Template(header, fake.File("index.go"), templateNamed("index"), "", cs),
		gocode.Template(header, fake.File("builtin.go"), templateNamed("builtin"), "", cs),
		gocode.Template(header, fake.File("role.go"), templateNamed("role"), "", cs),
		rolesJob(pass),
		clientcode.UntypedJob(pass, fake),
	)
	return nil
}
