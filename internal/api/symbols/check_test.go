package symbols

import (
	"fmt"
	"go/parser"
	"go/token"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// handWritten returns mine.go, whose declarations start on line 2.
func handWritten(t *testing.T, declarations string) File {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "mine.go", "package p\n"+declarations, parser.SkipObjectResolution)
	testmodule.Check(t, err)
	return Declarations(fset, syntax)
}

// generatedFor returns a file of the run that is about a line of types.go.
func generatedFor(t *testing.T, line int, declarations string) File {
	file, err := Generated("generated.go", []byte("package p\n"+declarations))
	testmodule.Check(t, err)
	file.Origin = token.Position{Filename: "types.go", Line: line}
	return file
}

// findings returns the place and rule of each.
func findings(packages ...*Package) []string {
	var report diag.List
	Check(packages, &report)
	var found []string
	for _, finding := range report.Sorted() {
		found = append(found, fmt.Sprintf("%s:%d %s", finding.Pos.Filename, finding.Pos.Line, finding.Rule.ID))
	}
	return found
}

func TestAClashWithGeneratedCodeIsAtTheUsersLine(t *testing.T) {
	clash := []string{"mine.go:2 name-clash"}
	for name, c := range map[string]struct {
		mine, generated string
		want            []string
	}{
		"same name":             {"var List int", "type List struct{}", clash},
		"same method":           {"func (T) Copy() {}", "func (*T) Copy() {}", clash},
		"field and method":      {"type T struct{ Copy int }", "func (*T) Copy() {}", clash},
		"name of an import":     {"var fmt int", `import "fmt"`, clash},
		"name given to one":     {"var meta int", `import meta "example.com/v1"`, clash},
		"needed builtin":        {"func new() {}", "var p = new(int)", clash},
		"two clashes in a file": {"var A int\nvar B int", "var A, B int", clash},
		"unneeded builtin":      {"func new() {}", "var p int", nil},
		"folder of that import": {"var v1 int", `import meta "example.com/v1"`, nil},
		"another type's method": {"func (U) Copy() {}", "func (T) Copy() {}", nil},
		"init and blank":        {"func init() {}\nvar _ int", "func init() {}\nvar _ int", nil},
		"the user's own clash":  {"var A int\nvar A int", "var B int", nil},
	} {
		t.Run(name, func(t *testing.T) {
			mine, generated := handWritten(t, c.mine), generatedFor(t, 7, c.generated)
			testmodule.Equal(t, "mine first", findings(&Package{Files: []File{mine, generated}}), c.want)
			testmodule.Equal(t, "mine last", findings(&Package{Files: []File{generated, mine}}), c.want)
		})
	}
}

func TestTwoGeneratedFilesClashOnce(t *testing.T) {
	files := []File{generatedFor(t, 7, "var A, B int"), generatedFor(t, 9, "var A, B int")}
	testmodule.Equal(t, "findings", findings(&Package{Files: files}), []string{"types.go:9 name-clash"})
}

func TestAUsedNameMustBeDeclared(t *testing.T) {
	user := &Package{Path: "m/client", Files: []File{generatedFor(t, 7, "import \"m/api\"\nvar a api.A\nvar b api.B")}}
	declaring := func(declarations string) *Package {
		return &Package{Path: "m/api", Files: []File{handWritten(t, declarations)}}
	}
	missing := []string{"types.go:7 would-not-compile"}
	testmodule.Equal(t, "both declared", findings(user, declaring("type A int\ntype B int")), nil)
	testmodule.Equal(t, "one missing", findings(user, declaring("type A int")), missing)
	testmodule.Equal(t, "both missing", findings(user, declaring("")), missing)
	testmodule.Equal(t, "package outside the run", findings(user), nil)
}

func TestInternalPackagesAreHiddenAsFromTheCompiler(t *testing.T) {
	for _, c := range []struct {
		importer, imported string
		isHidden           bool
	}{
		{"m/client", "m/internal/api", false},
		{"m/app", "m/app/internal", false},
		{"m/client", "m/app/internals/api", false},
		{"m/client", "m/app/internal", true},
		{"m/application", "m/app/internal/api", true},
		{"m/client", "m/internal/app/internal/api", true},
	} {
		file := generatedFor(t, 7, fmt.Sprintf("import %q", c.imported))
		found := findings(&Package{Path: c.importer, Files: []File{file}})
		testmodule.Equal(t, c.importer+" is refused "+c.imported, len(found) > 0, c.isHidden)
	}
}
