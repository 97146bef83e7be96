// Package docs generates reference pages from the final schemas, so that they say what the server does.
//
// site.go gives each group and version a page, and each kind and named type a section on it.
// sections.go fills those in from the schema's nodes, facts.go words the validation of a field, and
// pages.tmpl lays them out as Markdown.
package docs

import (
	"k8s.io/apimachinery/pkg/util/sets"

	_ "embed"
	"fmt"
	"go/token"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes a page for each group and version, and an index.
var Generator = &gen.Generator{
	Name:    "docs",
	Doc:     "[Reference pages](shipping.md#docs) in Markdown.",
	Markers: crd.Generator.Markers,
	Options: options{Dir: "docs/api"},
	Schemas: crd.Generator.Schemas,
	Outputs: func(t *gen.Target) []output.Destination {
		return []output.Destination{{Dir: config.Get[options](t.Config).Dir, Files: "*.md", Recognizes: output.HasNotice}}
	},
	Run: run,
}

type options struct {
	Dir       string   `key:"docs-dir" flag:"DIR" is:"output" help:"Folder for reference pages."`
	Exclude   []string `key:"docs-exclude" help:"Kinds and types to leave out of the reference pages. A name may have *."`
	Templates string   `key:"docs-templates" is:"template" help:"File with Go templates that replace those of the reference pages."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	for _, pattern := range o.Exclude {
		if _, err := path.Match(pattern, ""); err != nil && key == "docs-exclude" {
			return fmt.Errorf("%q is no pattern; write a name, with * for any letters", pattern)
		}
	}
	return nil
}

func (o options) excludes(name string) bool {
	for _, pattern := range o.Exclude {
		if matches, _ := path.Match(pattern, name); matches {
			return true
		}
	}
	return false
}

//go:embed pages.tmpl
var builtIn string

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	templates := template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).Parse(builtIn))
	own := strings.ReplaceAll(pass.Header(o.Templates), "\r\n", "\n")
	if _, err := templates.New(o.Templates + "#").Parse(own); err != nil {
		pass.Report.Add(o.blame(err))
		return nil
	}
	pass.Report.Add(o.unused(templates, own)...)
	site := newSite(pass, o)
	if len(site.Pages) == 0 {
		return nil
	}
	// Each page has links to the others.
	var sources []string
	for _, described := range pass.Described() {
		sources = sets.List(sets.New(sources...).Insert(described.Sources()...))
	}
	fill := sync.OnceFunc(site.fill)
	emit := func(file, name string, data any) {
		pass.Emit(output.Job{Path: filepath.Join(o.Dir, file), Sources: sources, Render: func() ([]byte, error) {
			fill()
			var text strings.Builder
			if err := templates.ExecuteTemplate(&text, name, data); err != nil {
				return nil, o.blame(err)
			}
			// It stands last, since front matter must be first; and MDX has no HTML comments.
			return fmt.Appendf(nil, "%s\n\n[//]: # (%s)\n", strings.TrimSpace(text.String()), output.GeneratedNotice), nil
		}})
	}
	emit("index.md", "index", site)
	for _, p := range site.Pages {
		emit(p.File, "page", p)
	}
	return nil
}

// unused warns of each of the user's templates whose name stands nowhere but in its definition.
func (o options) unused(templates *template.Template, own string) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, t := range templates.Templates() {
		name := strconv.Quote(t.Name())
		before, after, isOwn := strings.Cut(own, name)
		if !isOwn || t.Name() == "" || strings.Contains(builtIn+after, name) || strings.Contains(own, "block "+name) {
			continue
		}
		pos := token.Position{Filename: o.Templates, Line: 1 + strings.Count(before, "\n")}
		warnings = append(warnings, diag.New(diag.BadConfig, pos,
			"docs-templates: nothing uses the template %s; name it index, page, kind, type or fields", name).AsWarning())
	}
	return warnings
}

var placeInTemplate = regexp.MustCompile(`^template: .*?#:(\d+)(:\d+)?: `)

func (o options) blame(err error) diag.Diagnostic {
	pos, text := token.Position{Filename: o.Templates}, err.Error()
	if match := placeInTemplate.FindStringSubmatch(text); match != nil {
		pos.Line, _ = strconv.Atoi(match[1])
		text = text[len(match[0]):]
	}
	return diag.New(diag.BadConfig, pos, "docs-templates: %s; correct the template", text)
}
