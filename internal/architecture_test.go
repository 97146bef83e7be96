// Package internal tests that the code has the shape which docs/architecture.md describes.
package internal

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/check/vet"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// parseProduct returns the files under the folders, without tests, by their path in the repository.
func parseProduct(t *testing.T, folders ...string) map[string]*ast.File {
	files := map[string]*ast.File{}
	for name, source := range testmodule.Read(t, "..", folders...) {
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		testmodule.Check(t, err)
		files[name] = file
	}
	if len(files) == 0 {
		t.Fatalf("there is no Go in %v", folders)
	}
	return files
}

// valuesIn returns a file's top-level variables and constants that have a value.
func valuesIn(file *ast.File) map[string]ast.Expr {
	values := map[string]ast.Expr{}
	for _, declaration := range file.Decls {
		group, isGroup := declaration.(*ast.GenDecl)
		if !isGroup || group.Tok != token.VAR && group.Tok != token.CONST {
			continue
		}
		for _, spec := range group.Specs {
			for i, value := range spec.(*ast.ValueSpec).Values {
				values[spec.(*ast.ValueSpec).Names[i].Name] = value
			}
		}
	}
	return values
}

// elementsOf returns those of a composite literal as text.
func elementsOf(list ast.Expr) []string {
	var elements []string
	for _, element := range list.(*ast.CompositeLit).Elts {
		elements = append(elements, types.ExprString(element))
	}
	return elements
}

func TestEachGeneratorIsOneListedValue(t *testing.T) {
	files := parseProduct(t, "generators")
	listed := elementsOf(valuesIn(files["generators/all/all.go"])["Generators"])
	declared := map[string]map[string]bool{}
	for name, file := range files {
		pkg := file.Name.Name
		if path.Dir(path.Dir(name)) != "generators" || pkg == "all" {
			continue
		}
		if declared[pkg] == nil {
			declared[pkg] = map[string]bool{}
		}
		load.AddDeclarations(declared[pkg], file)
	}
	for pkg, names := range declared {
		maps.DeleteFunc(names, func(name string, _ bool) bool { return !token.IsExported(name) })
		testmodule.Equal(t, "exports of "+pkg, slices.Sorted(maps.Keys(names)), []string{"Generator"})
		if !slices.Contains(listed, pkg+".Generator") {
			t.Errorf("all.Generators lacks %s.Generator", pkg)
		}
	}
}

func TestRequiredGeneratorsAreListed(t *testing.T) {
	for _, g := range all.Generators {
		for _, required := range g.Requires {
			if !slices.Contains(all.Generators, required) {
				t.Errorf("%s requires %s, which all.Generators lacks", g.Name, required.Name)
			}
		}
	}
}

func TestEachRuleIsListedAndStandsInTheFileOfItsID(t *testing.T) {
	for folder, catalog := range map[string]diag.Catalog{
		"internal/check/lint":     lint.Rules(),
		"internal/check/breaking": breaking.Rules(),
		"internal/check/vet":      vet.Rules(),
	} {
		files := parseProduct(t, folder)
		// The catalog is in the order of this list, which ties a variable to its ID.
		listed := elementsOf(valuesIn(files[folder+"/rules.go"])["rules"])
		for name, file := range files {
			for variable, value := range valuesIn(file) {
				literal, isLiteral := value.(*ast.CompositeLit)
				if !isLiteral || types.ExprString(literal.Type) != "rule" {
					continue
				}
				index := slices.Index(listed, variable)
				if index < 0 {
					t.Errorf("%s: rules.go does not list %s", name, variable)
					continue
				}
				want := strings.ReplaceAll(catalog[index].ID, "-", "_") + ".go"
				testmodule.Equal(t, "file of "+variable, path.Base(name), want)
			}
		}
	}
}

func TestNamesAreUnique(t *testing.T) {
	seen := map[string]bool{}
	claim := func(name string) {
		if seen[name] {
			t.Errorf("the %s exists twice", name)
		}
		seen[name] = true
	}
	for _, rule := range project.Catalog.Rules {
		claim("rule " + rule.ID)
	}
	for _, g := range all.Generators {
		claim("generator " + g.Name)
	}
	for _, setting := range project.Catalog.Settings() {
		claim("key " + setting.Key)
	}
}
