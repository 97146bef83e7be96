package ctools

import (
	"go/ast"
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func commentsOf(file *ast.File) []string {
	var texts []string
	for _, group := range file.Comments {
		for _, comment := range group.List {
			texts = append(texts, comment.Text)
		}
	}
	return texts
}

func TestOnlyTheTwinIsWrittenTo(t *testing.T) {
	d := drive(t, moduleWith(t, "", "[]Unknown"))
	if _, err := d.DeepCopy(d.api, "", map[*ast.TypeSpec]Copying{d.rootSpec(): {Methods: true}}); err == nil {
		t.Error("controller-tools no longer leaves its errors on the package")
	}
	testmodule.Equal(t, "errors", d.api.Errors, nil)
}

func TestTheLoaderReadsNoFileThatIsParsedAlready(t *testing.T) {
	d := list(t, moduleWith(t, "", "[]string"))
	testmodule.Equal(t, "files parsed by List", len(d.api.Syntax), 0)
	d.check(t, d.api)
	testmodule.Check(t, os.Remove(d.api.GoFiles[0]))
	code, err := d.DeepCopy(d.api, "", map[*ast.TypeSpec]Copying{d.rootSpec(): {Methods: true}})
	testmodule.Check(t, err)
	testmodule.Contains(t, "deepcopy", string(code), "make([]string")
}

func TestTheIdleCheckerFollowsNoReference(t *testing.T) {
	dir := moduleWith(t, importShared, "shared.Size")
	checksImport := func(checker *loader.TypeChecker) bool {
		api := loadRaw(t, dir)
		checker.Check(api)
		return api.Imports()[sharedPath].TypesInfo != nil
	}
	usual := &loader.TypeChecker{NodeFilters: []loader.NodeFilter{crd.Generator{}.CheckFilter()}}
	testmodule.Equal(t, "controller-gen's checker checks the import", checksImport(usual), true)
	testmodule.Equal(t, "the idle checker checks the import", checksImport(idleChecker()), false)
}

func TestAnUncheckedImportCountsAsEmpty(t *testing.T) {
	d := list(t, moduleWith(t, importShared, "shared.Size"))
	d.check(t, d.api)
	testmodule.Equal(t, "type", d.api.TypesInfo.TypeOf(d.fieldType()).String(), "invalid type")
	testmodule.Equal(t, "errors", d.api.Errors, nil)
}

func TestStandInsGoWhereTheirCommentsWould(t *testing.T) {
	const declarations = `
// +groupName=a
// +apart

// +above
type Other struct{}
`
	dir := moduleWith(t, declarations, "string // +trailing\nG string", "+kubebuilder:validation:MinLength=x")
	if _, err := rawCollector(t).MarkersInPackage(loadRaw(t, dir)); err == nil {
		t.Error("the collector no longer fails a package for one bad line")
	}

	file := drive(t, dir).api.Syntax[0]
	before := commentsOf(file)
	var comments []Comment
	for _, group := range file.Comments {
		for _, line := range group.List {
			isForPackages := strings.Contains(line.Text, "groupName")
			comments = append(comments, Comment{Syntax: line, OnlyForPackages: isForPackages})
		}
	}
	owners := make([]string, len(comments))
	for node, indexes := range Attach([]*ast.File{file}, comments) {
		for _, index := range indexes {
			switch node := node.(type) {
			case *ast.File:
				owners[index] = "package"
			case *ast.TypeSpec:
				owners[index] = node.Name.Name
			case *ast.Field:
				owners[index] = node.Names[0].Name
			}
		}
	}
	testmodule.Equal(t, "owners", owners, []string{"package", "Other", "Other", "F", ""})
	testmodule.Equal(t, "comments afterwards", commentsOf(file), before)
}

func TestAFilledCacheReplacesTheComments(t *testing.T) {
	dir := moduleWith(t, "// +groupName=written\n", "string")
	groupsIn := func(given ...Marker) []any {
		api, collector := loadRaw(t, dir), rawCollector(t)
		api.NeedSyntax()
		if len(given) > 0 {
			fill(collector, api, map[ast.Node][]Marker{api.Syntax[0]: given})
		}
		byNode, err := collector.MarkersInPackage(api)
		testmodule.Check(t, err)
		return byNode[api.Syntax[0]]["groupName"]
	}
	testmodule.Equal(t, "unfilled", groupsIn(), []any{"written"})
	testmodule.Equal(t, "filled", groupsIn(Marker{"groupName", "given"}), []any{"given"})
}

func TestDeepCopyGoesByTheChoicesAlone(t *testing.T) {
	d := drive(t, moduleWith(t, "// +kubebuilder:object:generate=true\ntype Marked struct{}", "[]string"))
	code, err := d.DeepCopy(d.api, "// Licence", map[*ast.TypeSpec]Copying{d.rootSpec(): {Methods: true, Object: true}})
	testmodule.Check(t, err)
	testmodule.Contains(t, "header", string(code), "// Licence")
	testmodule.Contains(t, "methods", string(code), "func (in *Root) DeepCopyObject()")
	testmodule.Equal(t, "Marked has methods", strings.Contains(string(code), "Marked"), false)
}

func TestARedirectedImportIsTheLoadersToo(t *testing.T) {
	d := list(t, moduleWith(t, `import "`+testmodule.Path+`/shared"`, "shared.IP"))
	if len(d.api.Imports) == 0 {
		t.Fatal("the fixture imports nothing")
	}
	d.Redirect(func(*packages.Package) *packages.Package { return d.api })
	for path, imported := range d.twins[d.api].Imports() {
		if imported != d.twins[d.api].Package {
			t.Errorf("the loader still finds another package under %s", path)
		}
	}
}
