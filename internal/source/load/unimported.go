package load

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/types"
	"path/filepath"
	"slices"
)

// ScopeOf returns the top-level names of a package that only a comment refers to, so that
// nothing need import it. If the run has not checked the package, it is checked here without
// its imports, and a name that depends on those has the invalid type. The result is nil for a
// package that is neither listed nor in the module.
func (prog *Program) ScopeOf(importPath string) *types.Scope {
	var paths []string
	if i := slices.IndexFunc(prog.All, func(p *Package) bool { return p.Path == importPath }); i >= 0 {
		if prog.All[i].checked {
			return prog.All[i].Loaded.Types.Scope()
		}
		paths = prog.All[i].Loaded.GoFiles
	} else if dir, isOwn := prog.Module.DirOf(importPath); isOwn {
		paths = prog.sourcesIn(dir)
	}

	var files []*ast.File
	for _, path := range paths {
		// The compiler reports what is wrong with a file; what parses still counts.
		source, _ := prog.read(path)
		if file, err := parser.ParseFile(prog.fset, path, source, parser.SkipObjectResolution); err == nil {
			files = append(files, file)
		}
	}
	if len(files) == 0 {
		return nil
	}
	checker := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	checked, _ := checker.Check(importPath, prog.fset, files, nil)
	return checked.Scope()
}

// sourcesIn returns the Go files that a build without tags takes from a folder. The cache notices
// when a file comes, goes or changes its build constraint.
func (prog *Program) sourcesIn(dir string) []string {
	prog.DependOn(dir)
	found, _ := build.ImportDir(dir, 0)
	for _, name := range found.IgnoredGoFiles {
		_, _ = prog.read(filepath.Join(dir, name))
	}
	var paths []string
	for _, name := range found.GoFiles {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}
