package ctools

import (
	"go/ast"
	"slices"
	"strconv"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// Comment is a line that looks like a marker.
type Comment struct {
	Syntax *ast.Comment
	// OnlyForPackages says that the marker exists for packages and not for types.
	// The collector moves such a line off the type below it.
	OnlyForPackages bool
}

// standIn is the index of a Comment.
type standIn int

// ParseMarker is called by the collector.
func (s *standIn) ParseMarker(_, _, number string) error {
	index, err := strconv.Atoi(number)
	*s = standIn(index)
	return err
}

// The names of the stand-in markers.
const (
	anyStandIn     = "a"
	packageStandIn = "p"
)

var standIns = func() *markers.Registry {
	registry := &markers.Registry{}
	define := func(name string, targets ...markers.TargetType) {
		for _, target := range targets {
			// Register refuses only an unknown target.
			_ = registry.Register(markers.Must(markers.MakeDefinition(name, target, standIn(0))))
		}
	}
	define(anyStandIn, markers.DescribesPackage, markers.DescribesType, markers.DescribesField)
	define(packageStandIn, markers.DescribesPackage, markers.DescribesField)
	return registry
}()

// Attach returns the indexes of the comments that controller-gen would give to
// each file, type and field.
//
// The collector's rules for that are subtle, so it is asked and not imitated. But
// it keeps no positions, drops unknown markers and fails whole on one bad line.
// So for the length of this call every comment is rewritten to a numbered
// stand-in, and nothing else may read the files.
func Attach(files []*ast.File, comments []Comment) map[ast.Node][]int {
	for i, comment := range comments {
		name := anyStandIn
		if comment.OnlyForPackages {
			name = packageStandIn
		}
		original := comment.Syntax.Text
		comment.Syntax.Text = "//+" + name + "=" + strconv.Itoa(i)
		defer func() { comment.Syntax.Text = original }()
	}

	collector := &markers.Collector{Registry: standIns}
	// Stand-ins always parse.
	byNode, _ := collector.MarkersInPackage(packageOf(files))

	indexes := make(map[ast.Node][]int, len(byNode))
	for node, values := range byNode {
		for _, index := range slices.Concat(values[anyStandIn], values[packageStandIn]) {
			indexes[node] = append(indexes[node], int(index.(standIn)))
		}
	}
	return indexes
}

// packageOf returns a package that was never listed. That is enough for the code
// that reads only markers.
func packageOf(files []*ast.File) *loader.Package {
	// The loader would try to parse a package whose Syntax is nil.
	return &loader.Package{Package: &packages.Package{Syntax: append([]*ast.File{}, files...)}}
}
