package gocode_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"slices"
	"testing"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

const self = "example.com/self"

func render(text string) (string, error) {
	return renderCode(func(f *gocode.File) { f.Template(gocode.LazyTemplate(text), "", struct{}{}) })
}

func renderCode(build func(*gocode.File)) (string, error) {
	source, err := gocode.Header{}.Code(model.Folder{Path: self}, "self", "a.go", build).Render()
	return string(source), err
}

func TestImportsGetNamesThatCompile(t *testing.T) {
	// The order matters, since the first to ask gets the shortest name.
	imports := []struct{ path, name string }{
		{"example.com/apps/v1", "appsv1"},
		{"example.com/other/apps/v1", "otherappsv1"},
		{"example.com/cert-manager", "certmanager"},
		{"example.com/keyword/type", "keywordtype"},
		{"example.com/predeclared/string", "predeclaredstring"},
		{"example.com/local/ctx", "localctx"},
		{gocode.UtilRuntime, "utilruntime"},
		{gocode.Runtime, "runtime"},
	}
	text := fmt.Sprintf("var own {{import %q}}.Own\n", self)
	for _, imported := range imports {
		text += fmt.Sprintf("var _ {{import %q}}.T\n", imported.path)
	}
	source, err := render(text)
	testmodule.Check(t, err)
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	testmodule.Check(t, err)
	testmodule.Equal(t, "imports", len(file.Imports), len(imports))
	testmodule.Contains(t, "the own package", source, "var own Own\n")
	for _, imported := range imports {
		testmodule.Contains(t, imported.path, source, "var _ "+imported.name+".T\n")
	}
}

func TestAFaultyTemplateFailsItsJob(t *testing.T) {
	for text, want := range map[string]string{"var a = {{.Missing}}": "Missing", "func {": "not valid Go"} {
		_, err := render(text)
		testmodule.Contains(t, text, fmt.Sprint(err), want)
	}
}

func TestAHeaderKeepsItsSourceOnOneLine(t *testing.T) {
	header := gocode.Header{Constraint: "!x", Boilerplate: "// Licence\n\n\n", Source: "a\nb"}
	want := "//go:build !x\n\n// Licence\n\n" + load.OwnHeader + "\n// Source: a b\n\n"
	testmodule.Equal(t, "header", header.String(), want)
}

func TestStemsAvoidClashes(t *testing.T) {
	templates := gocode.LazyTemplate("package p; type ({{.}}Lister int; {{.}}NamespaceLister int; Fixed int)")
	forms := gocode.FormsOf(templates, "", gocode.Placeholder)
	testmodule.Equal(t, "forms", slices.Sorted(slices.Values(forms)), []string{"Xx0Lister", "Xx0NamespaceLister"})

	kinds := []*model.Kind{{Name: "CartNamespace"}, {Name: "Cart"}, {Name: "Barn"}, {Name: "Generic"}}
	stems := gocode.ChooseStems(kinds, func(*model.Kind) gocode.Forms { return forms }, "GenericLister")
	for i, want := range []gocode.Stem{"CartNamespaceKind", "Cart", "Barn", "GenericKind"} {
		testmodule.Equal(t, kinds[i].Name, stems[kinds[i]], want)
	}
}
