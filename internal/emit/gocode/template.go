package gocode

import (
	"bytes"
	"errors"
	"fmt"
	"go/types"
	"strings"
	"sync"
	"text/template"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Templates is a set that is parsed when it is first used, since a cached run
// needs none.
type Templates func() *template.Template

// LazyTemplate returns the templates in a text. Its top level has the name "".
//
// Those that File.Template executes can name a package with {{import "path"}},
// and an API package's schema.GroupVersion with {{groupVersion .API}}.
func LazyTemplate(text string) Templates {
	functions := template.FuncMap{"lower": strings.ToLower, "import": Qualifier, "groupVersion": groupVersionText}
	return sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(functions).Parse(text))
	})
}

// Template returns a job that executes a template for a whole file, imports included.
func Template[T any](h Header, path string, templates Templates, name string, data T) output.Job {
	return h.Text(path, func(source *bytes.Buffer) error { return templates().ExecuteTemplate(source, name, data) })
}

// Template adds the declarations that a template gives.
func (f *File) Template(templates Templates, name string, data any) {
	var text strings.Builder
	f.err = errors.Join(f.err, templates().ExecuteTemplate(&text, name, data))
	f.Line()
	f.Add(f.expand(text.String()))
}

// Declare adds a declaration with its doc comment. The text names other packages through TypeText and Qualifier.
func (f *File) Declare(doc []string, text string) { f.Decl(doc...).Add(f.expand(text)) }

// TypeText returns a type for Declare.
func TypeText(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string { return Qualifier(p.Path()) })
}

// Qualifier stands for a package in text that is yet to get its imports. No Go
// source has a NUL.
func Qualifier(importPath string) string { return "\x00" + importPath + "\x00" }

// expand imports the packages that stand in text as qualifiers.
func (f *File) expand(text string) *jen.Statement {
	syntax := jen.Null()
	for {
		before, rest, _ := strings.Cut(text, "\x00")
		importPath, rest, isQualified := strings.Cut(rest, "\x00.")
		if !isQualified {
			return syntax.Id(text)
		}
		text = strings.TrimLeftFunc(rest, isOfName)
		syntax.Id(before).Add(f.Ref(importPath, rest[:len(rest)-len(text)]))
	}
}

func isOfName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) }

// groupVersionText uses the package's variable if it has one, since some programs
// change that at start-up.
func groupVersionText(api model.API) string {
	if api.HasSchemeGroupVersion {
		return Qualifier(api.Package) + ".SchemeGroupVersion"
	}
	return fmt.Sprintf("%s.GroupVersion{Group: %q, Version: %q}", Qualifier(Schema), api.Group, api.Version)
}
