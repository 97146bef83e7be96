package gocode_test

import (
	"go/format"
	"go/token"
	"go/types"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func built(t *testing.T, build func(*gocode.File)) string {
	t.Helper()
	source, err := renderCode(build)
	testmodule.Check(t, err)
	return source
}

func TestAnAppendedCommentIsLaidOutAsByGofmt(t *testing.T) {
	lines := []string{
		"", "", "Text.", "A Heading", "# Heading", "- item", "  * item", " 1. first", "\tcode", "    code", "ends in space \t",
		"``quoted''", "[link]: https://example.com", "see [link]", "go:generate x", "Deprecated: no.", "}", "é\u00a0", "*/",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		doc := []string{"F does."}
		for range random.IntN(7) {
			doc = append(doc, lines[random.IntN(len(lines))])
		}
		got := built(t, func(f *gocode.File) { f.Append(doc, "func F() {}") })
		want := built(t, func(f *gocode.File) { f.Decl(doc...).Func().Id("F").Params().Block() })
		if got != want {
			t.Fatalf("%q: got\n%s\nwant\n%s", doc, got, want)
		}
	}
}

func TestAppendedTypesAreImportedAndFormatted(t *testing.T) {
	named := func(pkg string) types.Type {
		return types.NewNamed(types.NewTypeName(token.NoPos, types.NewPackage(pkg, "v1"), "T", nil), types.Typ[types.Int], nil)
	}
	field := func(name string) *types.Var { return types.NewField(token.NoPos, nil, name, named(self), false) }
	for want, typ := range map[string]types.Type{
		"var V []T\n":                         types.NewSlice(named(self)),
		`appsv1 "example.com/apps/v1"`:        types.NewPointer(named("example.com/apps/v1")),
		"var V struct{}\n":                    types.NewStruct(nil, nil),
		"var V struct {\n\tA  T\n\tBC T\n}\n": types.NewStruct([]*types.Var{field("A"), field("BC")}, nil),
	} {
		source := built(t, func(f *gocode.File) { f.Append(nil, "var V "+f.TypeText(typ)) })
		testmodule.Contains(t, typ.String(), source, want)
		formatted, err := format.Source([]byte(source))
		testmodule.Check(t, err)
		testmodule.Equal(t, "after gofmt", string(formatted), source)
	}
}

func TestACopyHasItsImportsSorted(t *testing.T) {
	const rest = "\n// F does.\nfunc F() {}\n"
	for before, after := range map[string]string{
		"package p\n\nimport (\n\t\"z\"\n\t\"a\"\n)\n": "package p\n\nimport (\n\t\"a\"\n\t\"z\"\n)\n",
		"package p\n\nimport \"a\" // why\n":           "package p\n\nimport \"a\" // why\n",
		"// Package p is.\npackage p\n":                "// Package p is.\npackage p\n",
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			saved := strings.ReplaceAll(before+rest, "\n", lineEnd)
			source, err := gocode.Header{}.Copy("a.go", saved, strings.NewReplacer()).Render()
			testmodule.Check(t, err)
			testmodule.Equal(t, before, string(source), gocode.Header{}.String()+after+rest)
		}
	}
}
