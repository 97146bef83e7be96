// Package clientset generates the typed clients and their scheme, with code-generator's paths and Go API. Each
// client embeds client-go's generic client, and has bodies only for the methods that the generic client lacks.
package clientset

import (
	_ "embed"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Generator writes the clientset.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "client",
	Doc:      "The typed clientset and its scheme.",
	Default:  true,
	Schemas:  schema.ForClients,
	Reserves: model.Reserved{Files: []string{"doc", expansionFile, model.GroupFolderName + groupFileSuffix}},
	Outputs:  outputs,
	Span:     gen.OneGroup.Always(),
	Run:      run,
	RunIndex: runIndex,
})

const (
	expansionFile   = "generated_expansion"
	groupFileSuffix = "_client"
)

func outputs(t *gen.Target) []output.Destination {
	own := clientcode.Tree(t.Layout.Clientset, "client-gen")
	own.Except = func(path string) bool { return clientcode.IsFake(t.Layout, path) }
	own.Index = t.Layout.Clientset.Join("scheme").File("register.go")
	return append(clientcode.ShippedOutputs(t.Layout, shipped.ClientUtil), own)
}

//go:embed clientset.go.tmpl
var text string

var templates = gocode.LazyTemplate(text)

// group is the templates' data for one API package.
type group struct {
	*model.GroupVersion
	Clientset *model.Clientset
}

// WritesStatus reports whether the package's clients have methods that may end in ErrOutcomeUnknown.
func (g group) WritesStatus() bool { return clientcode.WritesStatus(g.Clientset, g.GroupVersion) }

// ClientUtil returns the import path of the shipped package that implements the status writes.
func (g group) ClientUtil() string { return g.Clientset.Shipped(shipped.ClientUtil).Path }

func run(pass *gen.Pass) error {
	for _, gv := range pass.Clientset.Versions {
		emitGroup(pass, group{gv, pass.Clientset})
	}
	return nil
}

func runIndex(pass *gen.IndexPass) error {
	cs, header := pass.Index, pass.GoHeader
	scheme := cs.Clientset.Join("scheme")
	pass.Emit(
		header.Code(cs.Clientset, cs.Clientset.Package(), "clientset.go", func(f *gocode.File) {
			for _, gv := range cs.Versions {
				f.Alias(gv.Typed.Path, gv.Alias)
			}
			f.Template(templates, "clientset", cs)
			if cs.WritesStatus() && !cs.Declared[cs.Clientset.Dir]["ErrOutcomeUnknown"] {
				f.Template(templates, "unknownOutcome", cs.Shipped(shipped.ClientUtil))
			}
		}),
		header.Doc(scheme.File("doc.go"), "scheme", "knows the kinds of the clientset."),
		header.Code(scheme, "scheme", "register.go", func(f *gocode.File) { register(f, cs) }),
	)
	return clientcode.EmitHelpers(pass)
}

func emitGroup(pass *gen.Pass, g group) {
	header, pkg := pass.GoHeader.ForGroup(g.GroupVersion), g.Typed.Package()
	pass.Emit(
		header.Doc(g.Typed.File("doc.go"), pkg, "has the typed clients of one API group and version."),
		header.Code(g.Typed, pkg, g.GroupFolder+groupFileSuffix+".go", func(f *gocode.File) {
			f.Alias(g.Package, g.Alias)
			f.Template(templates, "group", g)
		}),
		header.Code(g.Typed, pkg, expansionFile+".go", func(f *gocode.File) { f.Template(templates, "expansions", g) }),
	)
	for _, k := range g.Kinds {
		pass.Emit(header.ForKind(k).Code(g.Typed, pkg, k.File+".go", func(f *gocode.File) {
			kindFile{clientcode.NewKindFile(f, g.Clientset, k, clientcode.Real)}.write()
		}))
	}
}

func register(f *gocode.File, cs *model.Index) {
	clientcode.DeclareScheme(f, cs, "Scheme", "Codecs")
	f.Template(templates, "parameterCodec", cs)
}
