package ctools

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

const (
	apiPath    = testmodule.Path + "/api"
	sharedPath = testmodule.Path + "/shared"

	importShared = `import "` + sharedPath + `"` + "\n"
	sharedSource = `package shared

type Size int32

type IP []byte

func (IP) MarshalText() ([]byte, error) { return nil, nil }
`
)

// moduleWith returns a module whose package api has the declarations, and a struct
// Root with the one field F.
func moduleWith(t *testing.T, declarations, fieldType string, fieldMarkers ...string) string {
	source := "package api\n" + declarations + "\ntype Root struct {\n"
	for _, marker := range fieldMarkers {
		source += "// " + marker + "\n"
	}
	source += "F " + fieldType + " `json:\"f\"`\n}\n"
	dir := t.TempDir()
	testmodule.Write(t, dir, map[string]string{
		"go.mod":           "module " + testmodule.Path + "\n\ngo 1.26\n",
		"api/api.go":       source,
		"shared/shared.go": sharedSource,
	})
	return dir
}

// driven is a module as package ctools shows it to controller-tools.
type driven struct {
	*Graph
	api, shared *packages.Package
}

func list(t *testing.T, dir string) driven {
	d := driven{Graph: NewGraph(token.NewFileSet())}
	roots, err := d.List(packages.Config{Dir: dir}, []string{"./api", "./shared"})
	testmodule.Check(t, err)
	for _, root := range roots {
		if root.PkgPath == apiPath {
			d.api = root
		} else {
			d.shared = root
		}
	}
	return d
}

func (d driven) check(t *testing.T, pkg *packages.Package) {
	file, err := parser.ParseFile(d.fset, pkg.GoFiles[0], nil, parser.ParseComments)
	testmodule.Check(t, err)
	pkg.Syntax = []*ast.File{file}
	d.TypeCheck(pkg)
}

func drive(t *testing.T, dir string) driven {
	d := list(t, dir)
	d.check(t, d.shared)
	d.check(t, d.api)
	return d
}

func (d driven) rootSpec() *ast.TypeSpec {
	declarations := d.api.Syntax[0].Decls
	return declarations[len(declarations)-1].(*ast.GenDecl).Specs[0].(*ast.TypeSpec)
}

func (d driven) fieldType() ast.Expr { return d.rootSpec().Type.(*ast.StructType).Fields.List[0].Type }

// loadRaw returns package api as controller-gen loads it.
func loadRaw(t *testing.T, dir string) *loader.Package {
	roots, err := loader.LoadRootsWithConfig(&packages.Config{Dir: dir}, apiPath)
	testmodule.Check(t, err)
	return roots[0]
}

func rawCollector(t *testing.T) *markers.Collector {
	registry := &markers.Registry{}
	testmodule.Check(t, crdmarkers.Register(registry))
	return &markers.Collector{Registry: registry}
}

// parseMarkers returns the values of controller-tools' own markers.
func parseMarkers(t *testing.T, texts ...string) []Marker {
	var all []Marker
	for _, text := range texts {
		var longest markersyntax.Builtin
		for name, builtin := range markersyntax.Builtins() {
			if strings.HasPrefix(text, "+"+name) && len(name) > len(longest.Name) {
				longest = builtin
			}
		}
		value, err := longest.Form.Parse(text)
		testmodule.Check(t, err)
		all = append(all, Marker{longest.Name, value})
	}
	return all
}
