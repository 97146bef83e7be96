package vet

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// programsOf returns the main packages that run under a role: those that import a package with its markers.
//
// A tool such as a kubectl plugin often imports a few controllers too. So main package A is left out if
// another, B, imports all the marked packages that A does, and one of these holds:
//
//   - B imports more marked packages than A;
//   - B makes a manager, and A does not;
//   - B is among the target's packages, and A is not.
func programsOf(role Role, pkgs []*packages.Package) (mains []string) {
	type candidate struct {
		path    string
		imports map[string]bool
		marked  []string
		isOwner bool
	}
	pkgs = slices.DeleteFunc(slices.Clone(pkgs), isForTests)
	var candidates []candidate
	for _, p := range pkgs {
		if p.Name != "main" {
			continue
		}
		c := candidate{path: p.PkgPath, imports: map[string]bool{}}
		for dependency := range packages.Postorder([]*packages.Package{p}) {
			c.imports[dependency.PkgPath] = true
			c.isOwner = c.isOwner || slices.Contains(pkgs, dependency) && makesManager(dependency)
		}
		for _, m := range role.markers() {
			if c.imports[m.Package.Path] && !slices.Contains(c.marked, m.Package.Path) {
				c.marked = append(c.marked, m.Package.Path)
			}
		}
		if len(c.marked) > 0 {
			candidates = append(candidates, c)
		}
	}

	for _, c := range candidates {
		outranks := func(other candidate) bool {
			hasAll := !slices.ContainsFunc(c.marked, func(path string) bool { return !other.imports[path] })
			return hasAll && (len(other.marked) > len(c.marked) || other.isOwner && !c.isOwner || role.Covers(other.path) && !role.Covers(c.path))
		}
		if !slices.ContainsFunc(candidates, outranks) {
			mains = append(mains, c.path)
		}
	}
	return mains
}

// libraryOf returns the packages that count for a role without a program.
func libraryOf(role Role, pkgs []*packages.Package) (importPaths []string) {
	for _, p := range pkgs {
		if role.Covers(p.PkgPath) && !isForTests(p) {
			importPaths = append(importPaths, p.PkgPath)
		}
	}
	return importPaths
}

// isForTests goes by the usual names of such folders.
func isForTests(p *packages.Package) bool {
	inModule := p.PkgPath
	if p.Module != nil {
		inModule = strings.TrimPrefix(inModule, p.Module.Path)
	}
	return slices.ContainsFunc(strings.Split(inModule, "/"), func(folder string) bool {
		return slices.Contains([]string{"test", "tests", "testing", "testutil", "testutils", "e2e", "hack", "example", "examples"}, folder)
	})
}

func makesManager(p *packages.Package) bool {
	for _, used := range p.TypesInfo.Uses {
		if used.Pkg() != nil && strings.HasPrefix(used.Pkg().Path(), "sigs.k8s.io/controller-runtime") {
			if name := path.Base(used.Pkg().Path()) + "." + used.Name(); name == "controller-runtime.NewManager" || name == "manager.New" {
				return true
			}
		}
	}
	return false
}
