package ctools

import (
	"go/ast"
	"go/token"
	"sync"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/loader"
)

// Graph holds the packages of a run for controller-tools.
//
// Its generators take only packages that its own loader has made, and they write
// to them. So the loader lists the packages, and each is then split in two: the
// caller gets the plain go/packages value, and the loader's wrapper is pointed at
// a copy, the twin.
type Graph struct {
	fset  *token.FileSet
	twins map[*packages.Package]*twin
}

type twin struct {
	*loader.Package
	inUse sync.Mutex
}

// NewGraph returns a graph without packages.
func NewGraph(fset *token.FileSet) *Graph {
	return &Graph{fset: fset, twins: map[*packages.Package]*twin{}}
}

// List returns the packages that the patterns match, with their dependencies
// listed and nothing parsed. It runs the go command once.
func (g *Graph) List(config packages.Config, patterns []string) ([]*packages.Package, error) {
	config.Fset = g.fset
	config.Mode |= packages.NeedModule
	// Without this flag, go list hashes every dependency and runs cgo.
	config.BuildFlags = append(config.BuildFlags, "-compiled=false")

	// The loader starts one go list for each pattern that looks like a path, but
	// passes go/packages' pattern= queries on together.
	queries := make([]string, len(patterns))
	for i, pattern := range patterns {
		queries[i] = "pattern=" + pattern
	}
	wrappers, err := loader.LoadRootsWithConfig(&config, queries...)
	if err != nil {
		return nil, goCommandError(err)
	}

	roots := make([]*packages.Package, len(wrappers))
	for i, wrapper := range wrappers {
		roots[i] = wrapper.Package
	}
	seen := map[*loader.Package]bool{}
	for _, wrapper := range wrappers {
		g.split(wrapper, seen)
	}
	return roots, nil
}

func (g *Graph) split(wrapper *loader.Package, seen map[*loader.Package]bool) {
	if seen[wrapper] {
		return
	}
	seen[wrapper] = true
	for _, imported := range wrapper.Imports() {
		g.split(imported, seen)
	}
	original := wrapper.Package
	wrapper.Package = new(*original)
	g.twins[original] = &twin{Package: wrapper}
}

// Redirect replaces each import with the package that choose returns for it. The
// loader keeps a second table of imports, and hands out that very map.
func (g *Graph) Redirect(choose func(imported *packages.Package) *packages.Package) {
	for pkg, t := range g.twins {
		for path, imported := range pkg.Imports {
			chosen := choose(imported)
			pkg.Imports[path] = chosen
			t.Imports()[path] = g.twins[chosen].Package
		}
	}
}

// borrow lends out one package's twin until release is called.
func (g *Graph) borrow(pkg *packages.Package) (borrowed *loader.Package, release func()) {
	t := g.twins[pkg]
	t.inUse.Lock()
	// With Syntax set, the loader parses nothing itself.
	t.Syntax, t.TypesInfo, t.Errors = pkg.Syntax, pkg.TypesInfo, nil
	return t.Package, t.inUse.Unlock
}

// TypeCheck sets the Types and TypesInfo of a parsed package, from its
// declarations alone. An import that has not been checked yet counts as empty.
//
// Type errors are dropped: most are about such imports, and those that matter
// leave an invalid type behind.
func (g *Graph) TypeCheck(pkg *packages.Package) {
	borrowed, release := g.borrow(pkg)
	defer release()
	borrowed.NeedTypesInfo()
	pkg.Types = borrowed.Types
	pkg.TypesInfo = borrowed.TypesInfo
}

// Release drops the syntax and the types of a package. It must not run beside TypeCheck.
func (g *Graph) Release(pkg *packages.Package) {
	for _, holder := range []*packages.Package{pkg, g.twins[pkg].Package.Package} {
		holder.Syntax, holder.Types, holder.TypesInfo = nil, nil, nil
	}
}

// idleChecker returns the checker that controller-tools insists on. Its filter
// follows no reference, since TypeCheck has been through all that is needed.
func idleChecker() *loader.TypeChecker {
	return &loader.TypeChecker{NodeFilters: []loader.NodeFilter{func(ast.Node) bool { return false }}}
}
