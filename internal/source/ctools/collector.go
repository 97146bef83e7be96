package ctools

import (
	"go/ast"

	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// Marker is a parsed marker that controller-tools is to see.
type Marker struct {
	Name  string
	Value any
}

// fill makes the collector answer with the given markers for a package, whatever
// its comments say.
//
// A collector takes no values from outside, but it caches the map that it returns
// for a package. So it is asked while the package shows no files, and that empty
// map is filled.
func fill(collector *markers.Collector, pkg *loader.Package, byNode map[ast.Node][]Marker) {
	files := pkg.Syntax
	pkg.Syntax = []*ast.File{}
	// Without files there is nothing that could fail to parse.
	cached, _ := collector.MarkersInPackage(pkg)
	pkg.Syntax = files

	for node, all := range byNode {
		cached[node] = valuesOf(all)
	}
}

func valuesOf(all []Marker) markers.MarkerValues {
	values := markers.MarkerValues{}
	for _, m := range all {
		values[m.Name] = append(values[m.Name], m.Value)
	}
	return values
}
