package properties

import (
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// dependencies holds the compiled form of all that generated code imports. The go
// command builds it once, so that checking a module takes a tenth of a second.
type dependencies struct {
	mu       sync.Mutex
	fset     *token.FileSet
	importer types.Importer
}

// compileDependencies takes them from a module that has generated code.
func compileDependencies(t *testing.T, dir string) *dependencies {
	const list = `go list -deps -f '{{if not (and .Module .Module.Main)}}{{.ImportPath}}{{end}}' ./... | ` +
		`xargs go list -export -f '{{.ImportPath}} {{.Export}}'`
	exports := map[string]string{}
	for line := range strings.Lines(testmodule.MustRun(t, dir, list)) {
		importPath, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[importPath] = file
	}
	open := func(importPath string) (io.ReadCloser, error) { return os.Open(exports[importPath]) }
	fset := token.NewFileSet()
	return &dependencies{fset: fset, importer: importer.ForCompiler(fset, "gc", open)}
}

// checker type-checks one module from its files.
type checker struct {
	*dependencies
	// syntax and checked are by import path.
	syntax  map[string][]*ast.File
	checked map[string]*types.Package
	errs    []error
}

// typeCheck returns what the compiler would say about a module's Go files.
func (d *dependencies) typeCheck(files map[string]string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := &checker{dependencies: d, syntax: map[string][]*ast.File{}, checked: map[string]*types.Package{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(d.fset, name, files[name], parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		importPath := path.Join(testmodule.Path, path.Dir(name))
		c.syntax[importPath] = append(c.syntax[importPath], file)
	}
	for _, importPath := range slices.Sorted(maps.Keys(c.syntax)) {
		c.check(importPath)
	}
	return errors.Join(c.errs...)
}

func (c *checker) check(importPath string) *types.Package {
	if _, isStarted := c.checked[importPath]; !isStarted {
		c.checked[importPath] = nil
		config := types.Config{
			Importer: importerFor{c, importPath},
			Error:    func(err error) { c.errs = append(c.errs, err) },
		}
		c.checked[importPath], _ = config.Check(importPath, c.fset, c.syntax[importPath], nil)
	}
	return c.checked[importPath]
}

// importerFor adds the rules that the go command has, and go/types lacks.
type importerFor struct {
	*checker
	from string
}

func (i importerFor) Import(importPath string) (*types.Package, error) {
	if i.syntax[importPath] == nil {
		return i.importer.Import(importPath)
	}
	if at := strings.LastIndex(importPath+"/", "/internal/"); at >= 0 && !strings.HasPrefix(i.from+"/", importPath[:at+1]) {
		return nil, errors.New("it is internal")
	}
	if imported := i.check(importPath); imported != nil && imported.Name() != "main" {
		return imported, nil
	}
	return nil, errors.New("it is a program, or imports this package")
}
