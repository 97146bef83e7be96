package pipeline

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
)

// apiPackage is what a parsed package declares without the run's files.
type apiPackage struct {
	Path, Dir string
	Owned     bool
	Files     []symbols.File
}

// apiPackages returns the packages that generated code is in or may use.
func (a *analysis) apiPackages() []apiPackage {
	var all []apiPackage
	for _, p := range a.prog.Parsed() {
		isOfOtherUnit := p.IsRoot() && !slices.Contains(a.unit.listing.Roots, p)
		if !p.TakesBlame() || !p.Checked() || isOfOtherUnit {
			continue
		}
		pkg := apiPackage{Path: p.Path, Dir: p.Dir, Owned: p.Owned}
		for _, file := range p.Compiled {
			pkg.Files = append(pkg.Files, symbols.Declarations(a.prog.FileSet(), file))
		}
		all = append(all, pkg)
	}
	return all
}

// packagesAfter returns the Go packages around the run's files, as they will be.
func (r *run) packagesAfter(verdict ownership.Verdict, allRuns []*run) []*symbols.Package {
	out := r.outcome
	v := view{run: r, byDir: map[string]*symbols.Package{}, isReplaced: map[string]bool{}}
	// The code may import the package of a generator that the settings leave out.
	v.places = r.placesOf(r.Generators)
	v.locked = map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(r.lock.Outputs)) {
		if filepath.Ext(path) == ".go" {
			v.locked[filepath.Dir(path)] = append(v.locked[filepath.Dir(path)], path)
		}
	}
	for _, file := range out.Files {
		v.isReplaced[file.Path] = true
	}
	for _, path := range verdict.Stale {
		v.isReplaced[path] = true
	}
	var ofNeighbours []symbols.File
	for _, other := range allRuns {
		for _, file := range other.outcome.Symbols {
			if !v.isReplaced[file.Path] {
				v.isReplaced[file.Path] = true
				ofNeighbours = append(ofNeighbours, file)
			}
		}
	}
	for _, api := range out.APIPackages {
		v.addAPI(api)
	}
	for _, file := range out.Symbols {
		if pkg := v.packageIn(filepath.Dir(file.Path)); pkg != nil {
			pkg.Files = append(pkg.Files, file)
		}
		for _, use := range file.Uses {
			if below, isInFamily := strings.CutPrefix(use.Package, r.target.Layout.Root.Path+"/"); isInFamily {
				v.packageIn(r.target.Layout.Root.Join(below).Dir)
			}
		}
	}
	for _, importPath := range sets.List(sets.New(slices.Collect(maps.Values(config.Get[model.ClientOptions](r.Config).ApplyConfigExternals))...)) {
		v.addExternal(importPath)
	}
	// What those files use is checked with their own target.
	for _, file := range ofNeighbours {
		if pkg := v.byDir[filepath.Dir(file.Path)]; pkg != nil {
			file.Uses = nil
			pkg.Files = append(pkg.Files, file)
		}
	}
	return v.packages
}

// view collects packages from the run, the load and the disk.
type view struct {
	run        *run
	places     []ownership.Place
	packages   []*symbols.Package
	byDir      map[string]*symbols.Package
	isReplaced map[string]bool
	// locked holds the Go files that the lock lists, by folder.
	locked map[string][]string
}

func (v *view) add(dir string, pkg *symbols.Package) {
	v.byDir[dir] = pkg
	v.packages = append(v.packages, pkg)
}

func (v *view) addAPI(api apiPackage) {
	pkg := &symbols.Package{Path: api.Path, Files: slices.Clone(api.Files)}
	pkg.Files = slices.DeleteFunc(pkg.Files, func(file symbols.File) bool { return v.isReplaced[file.Path] })
	addFromDisk := func(path string) {
		isKnown := slices.ContainsFunc(pkg.Files, func(file symbols.File) bool { return file.Path == path })
		if !v.isReplaced[path] && !isKnown {
			pkg.Files = append(pkg.Files, ownership.SymbolsOf(path)...)
		}
	}
	for _, place := range v.run.places {
		if place.Dir == "" && api.Owned {
			addFromDisk(filepath.Join(api.Dir, place.Files))
			noteIdle(pkg, place)
		}
	}
	// A file that a run has written under another name is hidden from the load, and not from the compiler.
	for _, path := range v.locked[api.Dir] {
		addFromDisk(path)
	}
	v.add(api.Dir, pkg)
}

// addExternal adds a package of applyconfig-externals, if that is the user's and has any Go yet.
func (v *view) addExternal(importPath string) {
	dir, isOwn := v.run.Module.DirOf(importPath)
	if !isOwn || v.byDir[dir] != nil {
		return
	}
	files := slices.DeleteFunc(ownership.SymbolsIn(dir), func(file symbols.File) bool { return v.isReplaced[file.Path] })
	if len(files) > 0 {
		v.add(dir, &symbols.Package{Path: importPath, Files: files})
	}
}

// packageIn returns the package in a folder, or nil if the folder neither holds an API
// package nor lies in a generator's tree.
func (v *view) packageIn(dir string) *symbols.Package {
	if pkg, isKnown := v.byDir[dir]; isKnown {
		return pkg
	}
	v.byDir[dir] = nil
	relative, _ := filepath.Rel(v.run.target.Layout.Root.Dir, dir)
	pkg := &symbols.Package{Path: v.run.target.Layout.Root.Join(filepath.ToSlash(relative)).Path}
	isInTree := false
	for _, place := range v.places {
		if place.IsTree && place.Holds(filepath.Join(dir, "any.go")) {
			isInTree = true
			noteIdle(pkg, place)
		}
	}
	if !isInTree {
		return nil
	}
	pkg.Files = v.run.disk.Symbols(dir, v.isReplaced)
	v.add(dir, pkg)
	return pkg
}

func noteIdle(pkg *symbols.Package, place ownership.Place) {
	if !place.Runs && !slices.Contains(pkg.Generators, place.Generator) {
		pkg.Generators = append(pkg.Generators, place.Generator)
	}
}
