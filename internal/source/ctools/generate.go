package ctools

import (
	"bytes"
	"go/ast"
	"io"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"
)

// run is the surroundings of a generator that writes at most one file, in memory.
type run struct {
	genall.GenerationContext
	header  string
	written bytes.Buffer
}

// headerFile is any name: the run has one header, whatever is asked for.
const headerFile = "header"

func newRun(header string) *run {
	r := &run{header: header}
	r.Collector = &markers.Collector{}
	r.Checker = idleChecker()
	r.InputRule = files{r}
	r.OutputRule = files{r}
	return r
}

func (r *run) addRoot(root *loader.Package, byNode map[ast.Node][]Marker) {
	fill(r.Collector, root, byNode)
	r.Roots = append(r.Roots, root)
}

// addPackageMarkers adds a package that has nothing but these markers.
func (r *run) addPackageMarkers(all []Marker) {
	file := &ast.File{}
	r.addRoot(packageOf([]*ast.File{file}), map[ast.Node][]Marker{file: all})
}

// files stands between a run's generator and the disk.
type files struct{ run *run }

func (f files) OpenForRead(string) (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader(f.run.header)), nil
}

func (f files) Open(*loader.Package, string) (io.WriteCloser, error) { return f, nil }
func (f files) Write(content []byte) (int, error)                    { return f.run.written.Write(content) }
func (files) Close() error                                           { return nil }

// Copying says which methods one type gets.
type Copying struct {
	// Methods are DeepCopy and DeepCopyInto, and Object is DeepCopyObject.
	Methods, Object bool
}

// DeepCopy returns the content of a package's deepcopy file, or nil if no type
// gets methods. The choices stand in for the markers of its types.
func (g *Graph) DeepCopy(pkg *packages.Package, header string, choices map[*ast.TypeSpec]Copying) ([]byte, error) {
	root, release := g.borrow(pkg)
	defer release()

	byNode := map[ast.Node][]Marker{}
	for spec, choice := range choices {
		byNode[spec] = []Marker{
			{"kubebuilder:object:generate", choice.Methods},
			{"kubebuilder:object:root", choice.Object},
		}
	}
	r := newRun(header)
	r.addRoot(root, byNode)
	if err := (deepcopy.Generator{HeaderFile: headerFile}).Generate(&r.GenerationContext); err != nil {
		return nil, err
	}
	return r.written.Bytes(), firstError(root)
}

// Roles returns the ClusterRole and Role values that hold the rules. A rule
// without a role of its own goes to roleName.
func Roles(rules []rbac.Rule, roleName string) ([]any, error) {
	all := make([]Marker, len(rules))
	for i, rule := range rules {
		all[i] = Marker{rbac.RuleDefinition.Name, rule}
	}
	r := newRun("")
	r.addPackageMarkers(all)
	return rbac.GenerateRoles(&r.GenerationContext, roleName)
}

// YAML returns objects as controller-gen writes them to one file.
func YAML(header string, objects []any) ([]byte, error) {
	r := newRun("")
	err := r.WriteYAML("", header, objects, genall.WithTransform(genall.TransformRemoveCreationTimestamp))
	return r.written.Bytes(), err
}
