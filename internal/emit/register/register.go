// Package register emits the List types and scheme registration that a package
// with +crdsmith:resource kinds lacks.
package register

import (
	_ "embed"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
)

//go:embed register.go.tmpl
var text string

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("register").Parse(text)) })

// Jobs returns one file for each package.
func Jobs(registrations []*model.Registration, header gocode.Header) []output.Job {
	header.Constraint = "!" + load.IgnoreTag
	var jobs []output.Job
	for _, r := range registrations {
		jobs = append(jobs, gocode.Template(header, r.Folder.File(load.ResourceFile), templates, "register", r))
	}
	return jobs
}
