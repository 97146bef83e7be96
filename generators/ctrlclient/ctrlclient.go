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

	"github.com/crdsmith/crdsmith/internal/clientcode"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Generator writes two packages under the client folder.
var Generator = &gen.Generator{
	Name:     "ctrlclient",
	Doc:      "Status helpers and a strict fake for [controller-runtime](controller-runtime.md), which they import.",
	Markers:  clientcode.Markers,
	Schemas:  schema.ForMerging,
	IsClient: true,
	Outputs:  outputs,
	Run:      run,
}

func outputs(t *gen.Target) []gen.Output {
	return append(clientcode.FakeServerOutputs(t.Layout),
		clientcode.Tree(t.Layout.Runtime),
		clientcode.Tree(t.Layout.Internal.Join(shipped.ClientUtil)),
	)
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
	//go:embed fake.go.tmpl
	fakeText string
	//go:embed transport.go.tmpl
	transportText string
	//go:embed index.go.tmpl
	indexText string

	helpersTemplate     = gocode.LazyTemplate(helpersText)
	adapterTemplate     = gocode.LazyTemplate(adapterText)
	answersTemplate     = gocode.LazyTemplate(answersText)
	consistencyTemplate = gocode.LazyTemplate(consistencyText)
	scaleTemplate       = gocode.LazyTemplate(scaleText)
	fakeTemplate        = gocode.LazyTemplate(fakeText)
	transportTemplate   = gocode.LazyTemplate(transportText)
	indexTemplate       = gocode.LazyTemplate(indexText)
)

func run(pass *gen.Pass) error {
	err := errors.Join(clientcode.EmitFakeServer(pass), clientcode.EmitShipped(pass, shipped.ClientUtil))
	cs, header := pass.Clientset, pass.GoHeader
	fake := cs.Runtime.Join("fake")
	pass.Emit(
		gocode.Template(header, cs.Runtime.File("ctrlclient.go"), helpersTemplate, "", cs),
		gocode.Template(header, cs.Runtime.File("adapter.go"), adapterTemplate, "", cs),
		gocode.Template(header, cs.Runtime.File("answers.go"), answersTemplate, "", cs),
		gocode.Template(header, cs.Runtime.File("consistency.go"), consistencyTemplate, "", cs),
		gocode.Template(header, cs.Runtime.File("scale.go"), scaleTemplate, "", cs),
		gocode.Template(header, fake.File("fake.go"), fakeTemplate, "", cs),
		gocode.Template(header, fake.File("transport.go"), transportTemplate, "", cs),
		gocode.Template(header, fake.File("index.go"), indexTemplate, "", cs),
		header.Code(fake, "fake", "register.go", func(f *gocode.File) {
			clientcode.DeclareScheme(f, cs, "scheme", "codecs")
			clientcode.DeclareResources(f, cs)
		}),
	)
	return err
}
