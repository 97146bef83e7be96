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
	Span:     gen.OneGroup.Always(),
	Run:      run,
	RunIndex: runIndex,
})

//go:embed *.tmpl
var texts embed.FS

var templates gocode.Templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(texts, "*.tmpl"))
})

func run(pass *gen.Pass) error {
	cs, listers := pass.Clientset, pass.ResultOf(lister.Generator).(map[*model.Kind]gocode.Stem)
	sample := kind{Kind: gocode.SampleKind(true), CS: cs, Lister: "Sample", Informer: gocode.Placeholder}
	forms := gocode.FormsOf(templates, "kind.go.tmpl", sample)
	var reserved []string
	if cs.ClientGo.TypedInformers {
		// An informer is embedded in a struct that has a method of this name.
		reserved = append(reserved, "TypedInformer")
	}

	for _, gv := range cs.Versions {
		kinds := gv.KindsWhere(func(k *model.Kind) bool { return k.HasInformer })
		stems := gocode.ChooseStems(kinds, func(*model.Kind) gocode.Forms { return forms }, reserved...)
		v := version{GroupVersion: gv, CS: cs}
		for _, k := range kinds {
			v.Kinds = append(v.Kinds, kind{Kind: k, CS: cs, Lister: listers[k], Informer: stems[k]})
		}
		if len(kinds) > 0 {
			emitVersion(pass, v)
		}
	}
	return nil
}

// The data of the templates for one version, and for one kind.
type (
	version struct {
		*model.GroupVersion
		CS    *model.Clientset
		Kinds []kind
	}
	kind struct {
		*model.Kind
		CS               *model.Clientset
		Lister, Informer gocode.Stem
	}
)

func emitVersion(pass *gen.Pass, v version) {
	header := pass.GoHeader.ForGroup(v.GroupVersion)
	pass.Emit(gocode.Template(header, v.Informers.File("interface.go"), templates, "version.go.tmpl", v))
	for _, k := range v.Kinds {
		ofKind := header.ForKind(k.Kind)
		ofKind.Needs = append(ofKind.Needs, symbols.Use{Package: v.Typed.Path, Name: k.Name + "Interface.Watch"})
		pass.Emit(gocode.Template(ofKind, v.Informers.File(k.File+".go"), templates, "kind.go.tmpl", k))
	}
}
