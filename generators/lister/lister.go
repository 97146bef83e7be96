// Package lister generates the listers, which read from an informer's cache.
//
// Each kind gets one file from lister.go.tmpl, which wraps client-go's generic lister. The Result is
// the name that each kind has in that code, which the informers need too.
package lister

import (
	_ "embed"
	"maps"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes a lister for each kind that can be listed. Its result is the
// stem of each lister's names, as a map[*model.Kind]gocode.Stem.
var Generator = clientcode.InFamily(gen.Generator{
	Name:     "lister",
	Doc:      "Listers.",
	Default:  true,
	Markers:  []*markers.Definition{markers.ListerGen},
	Schemas:  schema.ForClients,
	Reserves: model.Reserved{Files: []string{expansionFile}},
	Outputs: func(t *gen.Target) []output.Destination {
		return []output.Destination{clientcode.Tree(t.Layout.Listers, "lister-gen")}
	},
	Result: func(pass *gen.Pass) any { return chooseStems(pass.Clientset) },
	Span:   gen.OneGroup.Always(),
	Run:    run,
})

const expansionFile = "expansion_generated"

//go:embed lister.go.tmpl
var text string

var templates = gocode.LazyTemplate(text)

// kind is the templates' data.
type kind struct {
	*model.Kind
	Lister gocode.Stem
	// HandWritten holds what the user declares in the lister's package.
	HandWritten map[string]bool
}

func hasLister(k *model.Kind) bool { return k.HasLister }

func chooseStems(cs *model.Clientset) map[*model.Kind]gocode.Stem {
	namespaced, clusterWide := formsOf(true), formsOf(false)
	stems := map[*model.Kind]gocode.Stem{}
	for _, gv := range cs.Versions {
		maps.Copy(stems, gocode.ChooseStems(gv.KindsWhere(hasLister), func(k *model.Kind) gocode.Forms {
			if k.Namespaced {
				return namespaced
			}
			return clusterWide
		}))
	}
	return stems
}

func formsOf(isNamespaced bool) gocode.Forms {
	return gocode.FormsOf(templates, "lister", kind{Kind: gocode.SampleKind(isNamespaced), Lister: gocode.Placeholder})
}

func run(pass *gen.Pass) error {
	stems := pass.Result().(map[*model.Kind]gocode.Stem)
	for _, gv := range pass.Clientset.Versions {
		var kinds []kind
		for _, k := range gv.KindsWhere(hasLister) {
			data := kind{k, stems[k], pass.Clientset.Declared[gv.Listers.Dir]}
			kinds = append(kinds, data)
			pass.Emit(gocode.Template(pass.GoHeader.ForKind(k), gv.Listers.File(k.File+".go"), templates, "lister", data))
		}
		if len(kinds) > 0 {
			path := gv.Listers.File(expansionFile + ".go")
			pass.Emit(gocode.Template(pass.GoHeader.ForGroup(gv), path, templates, "expansions", kinds))
		}
	}
	return nil
}
