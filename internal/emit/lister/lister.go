// Package lister emits the listers, which read from an informer's cache.
package lister

import (
	_ "embed"
	"strings"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
)

//go:embed lister.go.tmpl
var text string

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"lower": strings.ToLower}).Parse(text))
})

// Jobs returns the listers' files.
func Jobs(cs *model.Clientset, header gocode.Header) []output.Job {
	var jobs []output.Job
	for _, gv := range cs.Versions {
		kinds := gv.KindsWhere(func(k *model.Kind) bool { return k.HasLister })
		if len(kinds) > 0 {
			jobs = append(jobs, gocode.Template(header.From(gv.Package), gv.Listers.File("expansion_generated.go"), templates, "expansions", kinds))
		}
		for _, k := range kinds {
			jobs = append(jobs, gocode.Template(header.From(k.Source()), gv.Listers.File(k.File+".go"), templates, "lister", k))
		}
	}
	return jobs
}
