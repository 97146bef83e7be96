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
	_ "embed"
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

var (
	//go:embed helpers.go.tmpl
	helpersText string
	//go:embed adapter.go.tmpl
	adapterText string
	//go:embed answers.go.tmpl
	answersText string
	//go:embed consistency.go.tmpl
	consistencyText string
	//go:embed scale.go.tmpl
	scaleText string
	//go:embed migrate.go.tmpl
	migrateText string
	//go:embed fake.go.tmpl
	fakeText string
	//go:embed transport.go.tmpl
	transportText string
	//go:embed builtin.go.tmpl
	builtInText string
	//go:embed role.go.tmpl
	roleText string
	//go:embed index.go.tmpl
	indexText string

	helpersTemplate     = gocode.LazyTemplate(helpersText)
	adapterTemplate     = gocode.LazyTemplate(adapterText)
	answersTemplate     = gocode.LazyTemplate(answersText)
	consistencyTemplate = gocode.LazyTemplate(consistencyText)
	scaleTemplate       = gocode.LazyTemplate(scaleText)
	migrateTemplate     = gocode.LazyTemplate(migrateText)
	fakeTemplate        = gocode.LazyTemplate(fakeText)
	transportTemplate   = gocode.LazyTemplate(transportText)
	builtInTemplate     = gocode.LazyTemplate(builtInText)
	roleTemplate        = gocode.LazyTemplate(roleText)
	indexTemplate       = gocode.LazyTemplate(indexText)
)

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
		gocode.Template(header, folder.File("ctrlclient.go"), helpersTemplate, "", cs),
		gocode.Template(header, folder.File("adapter.go"), adapterTemplate, "", cs),
		gocode.Template(header, folder.File("answers.go"), answersTemplate, "", cs),
		gocode.Template(header, folder.File("consistency.go"), consistencyTemplate, "", cs),
		gocode.Template(header, folder.File("scale.go"), scaleTemplate, "", cs),
		gocode.Template(header, folder.File("migrate.go"), migrateTemplate, "", migrationOf(cs)),
		gocode.Template(header, fake.File("fake.go"), fakeTemplate, "", cs),
		gocode.Template(header, fake.File("transport.go"), transportTemplate, "", cs),
		gocode.Template(header, fake.File("index.go"), indexTemplate, "", cs),
		gocode.Template(header, fake.File("builtin.go"), builtInTemplate, "", cs),
		gocode.Template(header, fake.File("role.go"), roleTemplate, "", cs),
		rolesJob(pass),
		clientcode.UntypedJob(pass, fake),
	)
	return nil
}
