// Package docs generates reference pages from the final schemas, so that they say what the server does.
//
// site.go gives each group and version a page, and each kind and named type a section on it. roots.go finds the
// tree of each kind, and listed.go the trees of docs-types. anchors.go names the sections, and sections.go fills
// them in from the nodes. wording.go words the validation of a field, facts.go decides which table shows it, and
// pages.tmpl lays it all out as Markdown.
package docs

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/overlay"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Generator writes a page for each group and version and an index, or else one page for all.
var Generator = &gen.Generator{
	Name:    "docs",
	Doc:     "[Reference pages](reference-pages.md) in Markdown.",
	Markers: crd.Generator.Markers,
	Options: options{Dir: "docs/api"},
	Schemas: crd.Generator.Schemas,
	Needs:   needs,
	Outputs: outputs,
	Run:     run,
}

type options struct {
	Dir        string   `key:"docs-dir" flag:"DIR" is:"output" help:"Folder for reference pages."`
	File       string   `key:"docs-file" flag:"FILE" is:"output file" instead:"docs-dir" ends:".md .mdx .markdown" help:"One page for everything, in place of docs-dir."`
	HeaderFile string   `key:"docs-header-file" is:"template" help:"Text to put at the top of each reference page, such as front matter."`
	Types      []string `key:"docs-types" help:"More Go structs to document, such as a config file's, as IMPORT/PATH.Type. The type's name may have *."`
	Exclude    []string `key:"docs-exclude" help:"Kinds, types and GROUP/VERSION to leave out of the reference pages. A name may have *."`
	Templates  string   `key:"docs-templates" is:"template" help:"File with Go templates that replace those of the reference pages."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	switch key {
	case "docs-exclude":
		return schema.CheckPatterns(o.Exclude)
	case "docs-types":
		for _, entry := range o.Types {
			if importPath, name := splitTypeName(entry); !load.IsImportPath(importPath) || schema.CheckPatterns([]string{name}) != nil {
				return fmt.Errorf("%q is no type with its import path; write one such as example.com/shop/settings.File", entry)
			}
		}
	}
	return nil
}

func (o options) excludes(name string) bool {
	return slices.ContainsFunc(o.Exclude, func(pattern string) bool { return schema.Matches(pattern, name) })
}

func needs(t *gen.Target) load.Needs {
	var needs load.Needs
	for _, entry := range config.Get[options](t.Config).Types {
		importPath, _ := splitTypeName(entry)
		needs.Always = append(needs.Always, importPath)
	}
	return needs
}

func outputs(t *gen.Target) []output.Destination {
	o := config.Get[options](t.Config)
	pages := output.Destination{Dir: o.Dir, Files: "*.md"}
	if o.File != "" {
		pages = output.OneFile(o.File)
	}
	pages.Recognizes = output.HasNotice
	return []output.Destination{pages}
}

//go:embed pages.tmpl
var builtIn string

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	own := template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).Parse(builtIn))
	templates := overlay.Parse(pass, overlay.Setting{Key: "docs-templates", Path: o.Templates, Open: "{{", Close: "}}"}, own,
		"name it all, index, page, kind, type or fields")
	site := newSite(pass, o)
	if templates == nil || len(site.Pages) == 0 {
		return nil
	}

	fill := sync.OnceFunc(site.fill)
	emit := func(path, name string, data any) {
		// Each page has links to the others, and so all their sources.
		pass.Emit(output.Job{Path: path, Sources: site.sources(), Render: func() ([]byte, error) {
			fill()
			text, err := templates.Execute(name, data)
			if err != nil {
				return nil, err
			}
			text = strings.TrimSpace(strings.TrimSpace(pass.Header(o.HeaderFile)) + "\n\n" + strings.TrimSpace(text))
			// The notice stands last, since front matter must be first; and MDX has no HTML comments.
			return fmt.Appendf(nil, "%s\n\n[//]: # (%s)\n", text, output.GeneratedNotice), nil
		}})
	}
	if o.File != "" {
		emit(o.File, "all", site)
		return nil
	}
	emit(filepath.Join(o.Dir, "index.md"), "index", site)
	for _, p := range site.Pages {
		emit(filepath.Join(o.Dir, p.File), "page", p)
	}
	return nil
}
