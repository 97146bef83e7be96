// Package informer generates the informers and their factory.
//
// Each file comes from a template of its own, with code-generator's paths and Go API. An informer
// lists and watches through the generated clientset, and hands out the generated lister, so both of
// those generators are required.
package informer

import (
	"embed"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes an informer for each kind that can be listed and watched.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "informer",
	Doc:      "Informers and their factory.",
	Default:  true,
	Requires: []*gen.Generator{clientset.Generator, lister.Generator},
	Markers:  []*markers.Definition{markers.ListerGen, markers.InformerGen},
	Schemas:  schema.ForClients,
	Reserves: model.Reserved{
		Files:   []string{"interface"},
		Folders: []string{"internalinterfaces"},
		Accessors: []string{
			"Start", "StartWithContext", "Shutdown", "WaitForCacheSync", "WaitForCacheSyncWithContext",
			"ForResource", "InformerFor", "InformerName",
		},
		Imports: []string{"metav1"},
	},
	Outputs: func(t *gen.Target) []output.Destination {
		return []output.Destination{clientcode.Tree(t.Layout.Informers, "informer-gen")}
	},
	Run: run,
})

//go:embed *.tmpl
var texts embed.FS

var templates gocode.Templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(texts, "*.tmpl"))
})

func run(pass *gen.Pass) error {
	all := newFactory(pass.Clientset, pass.ResultOf(lister.Generator).(map[*model.Kind]gocode.Stem))
	if len(all.Groups) == 0 {
		return nil
	}
	header, root := pass.GoHeader, all.Informers
	for _, g := range all.Groups {
		pass.Emit(gocode.Template(header, g.Folder.File("interface.go"), templates, "group.go.tmpl", g))
		for _, v := range g.Versions {
			emitVersion(pass, v)
		}
	}
	interfaces := root.Join("internalinterfaces").File("factory_interfaces.go")
	pass.Emit(
		gocode.Template(header, root.File("factory.go"), templates, "factory.go.tmpl", all),
		gocode.Template(header, root.File("generic.go"), templates, "generic.go.tmpl", all),
		gocode.Template(header, interfaces, templates, "internalinterfaces.go.tmpl", all.Clientset),
	)
	return nil
}

func emitVersion(pass *gen.Pass, v version) {
	header := pass.GoHeader.ForGroup(v.GroupVersion)
	pass.Emit(gocode.Template(header, v.Informers.File("interface.go"), templates, "version.go.tmpl", v))
	for _, k := range v.Kinds {
		ofKind := header.ForKind(k.Kind)
		ofKind.Needs = append(ofKind.Needs, symbols.Use{Package: v.Typed.Path, Name: k.Name + "Interface.Watch"})
		pass.Emit(gocode.Template(ofKind, v.Informers.File(k.File+".go"), templates, "kind.go.tmpl", k))
	}
}
