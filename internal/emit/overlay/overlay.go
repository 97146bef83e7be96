// Package overlay lets a file of the user's replace some of a generator's Go templates, as
// docs-templates and helm-templates do. A mistake in that file becomes a finding with its line.
package overlay

import (
	"fmt"
	"go/token"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// Setting is the key that names such a file, and its value, which may be empty.
type Setting struct {
	Key, Path string
	// Open and Close enclose an action in the file.
	Open, Close string
}

// Templates are a generator's, with the user's on top.
type Templates struct {
	Setting
	all     *template.Template
	builtIn map[string]bool
	own     string
}

// Parse lays the user's file over a generator's templates. It returns nil if it has reported a mistake.
// The advice says which templates there are.
func Parse(pass *gen.Pass, setting Setting, builtIn *template.Template, advice string) *Templates {
	t := &Templates{Setting: setting, all: builtIn, builtIn: map[string]bool{}, own: pass.Header(setting.Path)}
	for _, each := range builtIn.Templates() {
		t.builtIn[each.Name()] = true
	}
	if _, err := builtIn.New(t.Path + "#").Parse(t.own + t.blanks()); err != nil {
		pass.Report.Add(t.blame(err))
		return nil
	}

	definesAny := false
	for _, each := range builtIn.Templates() {
		name := strconv.Quote(each.Name())
		before, _, _ := strings.Cut(t.own, name)
		isUsed := t.builtIn[each.Name()] || strings.Count(t.own, name) > 1 || strings.Contains(t.own, "block "+name)
		if t.Replaces(each.Name()) && !isUsed {
			pos := token.Position{Filename: t.Path, Line: 1 + strings.Count(before, "\n")}
			pass.Report.Add(diag.New(diag.BadConfig, pos, "%s: nothing uses the template %s; %s", t.Key, name, advice).AsWarning())
		}
		definesAny = definesAny || t.Replaces(each.Name())
	}
	if !definesAny && t.Path != "" {
		pass.Report.Add(diag.New(diag.BadConfig, token.Position{Filename: t.Path}, "%s: the file defines no template; %s", t.Key, advice).AsWarning())
	}
	return t
}

// blanks defines again each template that the user has left empty, as one that prints nothing.
// text/template would keep the built-in one in the place of an empty one.
func (t *Templates) blanks() string {
	parser, trees := parse.New(""), map[string]*parse.Tree{}
	parser.Mode = parse.SkipFuncCheck
	// The caller reports a mistake.
	_, _ = parser.Parse(t.own, t.Open, t.Close, trees)
	var text strings.Builder
	for name, tree := range trees {
		if name != "" && parse.IsEmptyTree(tree.Root) {
			fmt.Fprintf(&text, `%[1]sdefine %[3]q%[2]s%[1]s""%[2]s%[1]send%[2]s`, t.Open, t.Close, name)
		}
	}
	return text.String()
}

// Replaces reports whether the user's file defines a template.
func (t *Templates) Replaces(name string) bool {
	found := t.all.Lookup(name)
	return found != nil && found.Tree != nil && found.ParseName == t.Path+"#" && name != found.ParseName
}

// Execute returns the text of one template. Its error is a diag.Diagnostic.
func (t *Templates) Execute(name string, data any) (string, error) {
	var text strings.Builder
	if err := t.all.ExecuteTemplate(&text, name, data); err != nil {
		return "", t.blame(err)
	}
	return text.String(), nil
}

var placeInTemplate = regexp.MustCompile(`^template: .*?#:(\d+)(:\d+)?: `)

func (t *Templates) blame(err error) diag.Diagnostic {
	pos, text := token.Position{Filename: t.Path}, err.Error()
	if match := placeInTemplate.FindStringSubmatch(text); match != nil {
		pos.Line, _ = strconv.Atoi(match[1])
		text = text[len(match[0]):]
	}
	return diag.New(diag.BadConfig, pos, "%s: %s; correct the template", t.Key, text)
}
