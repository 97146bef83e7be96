package gocode

import (
	"bytes"
	"cmp"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Stem stands for a kind in the Go names of one generated package.
type Stem string

// Private is the stem of unexported names.
func (s Stem) Private() string { return model.LowerFirst(string(s)) }

// Placeholder is a stem that no fixed part of a name contains.
const Placeholder Stem = "Xx0"

// Forms are the names that a kind's code declares, with Placeholder for its stem.
type Forms []string

// FormsOf executes a template whose data has the stem Placeholder, and reads what
// it declares. So the names cannot differ from those of the real output.
func FormsOf[T any](templates Templates, name string, data T) Forms {
	var source bytes.Buffer
	// A faulty template fails again, and is reported, when its files are rendered.
	_ = templates().ExecuteTemplate(&source, name, data)
	file, _ := parser.ParseFile(token.NewFileSet(), name, &source, parser.SkipObjectResolution)
	declared := map[string]bool{}
	load.AddDeclarations(declared, file)
	isFixed := func(name string) bool { return !strings.Contains(strings.ToLower(name), Placeholder.Private()) }
	return slices.DeleteFunc(slices.Collect(maps.Keys(declared)), isFixed)
}

// SampleKind returns a kind for FormsOf's data.
func SampleKind(isNamespaced bool) *model.Kind {
	folder := model.Folder{Path: "sample"}
	gv := &model.GroupVersion{Placement: model.Placement{Alias: "api", GroupName: "Sample", Listers: folder, Informers: folder}}
	return &model.Kind{GroupVersion: gv, Name: "Sample", Plural: "Samples", Namespaced: isNamespaced}
}

func (forms Forms) with(stem string) []string {
	fill := strings.NewReplacer(string(Placeholder), stem, Placeholder.Private(), Stem(stem).Private())
	names := make([]string, len(forms))
	for i, form := range forms {
		names[i] = fill.Replace(form)
	}
	return names
}

// ChooseStems uses the kinds' names, as code-generator does, except where its code
// would not compile: WidgetNamespaceLister can belong to Widget or to
// WidgetNamespace, but not to both. The shorter name keeps its stem.
func ChooseStems(kinds []*model.Kind, formsOf func(*model.Kind) Forms, reserved ...string) map[*model.Kind]Stem {
	scope := symbols.Scope{}
	scope.Reserve(reserved...)
	byLength := func(x, y *model.Kind) int { return cmp.Compare(len(x.Name), len(y.Name)) }

	stems := map[*model.Kind]Stem{}
	for _, k := range slices.SortedStableFunc(slices.Values(kinds), byLength) {
		stems[k] = Stem(scope.Claim(k.Name, "Kind", formsOf(k).with))
	}
	return stems
}
