package symbols

import (
	"cmp"
	"go/token"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Package is a Go package as it will be after the run.
type Package struct {
	Path  string
	Files []File
	// Generators names the generators that would add to the package, if they ran.
	Generators []string
}

// declaration is a symbol in its file.
type declaration struct {
	*Symbol
	file *File
}

func (d declaration) isGenerated() bool { return d.file.Origin.IsValid() }

// pos returns the user's line behind the declaration.
func (d declaration) pos() token.Position {
	if d.isGenerated() {
		return d.file.Origin
	}
	return token.Position{Filename: d.file.Path, Line: d.Line, Column: d.Column}
}

// linker checks the run's files against all packages.
type linker struct {
	packages map[string]*Package
	declared map[*Package]map[string]declaration
	report   *diag.List
	// reported holds the lines and packages that have their finding. One cause shows
	// in many files.
	reported map[string]bool
}

// Check reports why the run's files would not compile, as far as names can tell.
// Uses of other packages than these are taken to be right.
func Check(packages []*Package, report *diag.List) {
	l := linker{
		packages: map[string]*Package{},
		declared: map[*Package]map[string]declaration{},
		report:   report,
		reported: map[string]bool{},
	}
	for i, scope := range parallel.Map(packages, scopeOf) {
		pkg := packages[i]
		l.packages[pkg.Path], l.declared[pkg] = pkg, scope.declared
		for _, pair := range scope.repeated {
			l.reportRepeated(pkg, pair[0], pair[1])
		}
	}
	for _, pkg := range packages {
		for i := range pkg.Files {
			if file := &pkg.Files[i]; file.Origin.IsValid() {
				l.checkNeighbours(pkg, file)
				l.checkImports(pkg, file)
			}
		}
	}
}

func (l linker) isFirstAbout(subject string) bool {
	isFirst := !l.reported[subject]
	l.reported[subject] = true
	return isFirst
}

// packageScope holds the first declaration of each name. repeated pairs that first declaration with each later
// one.
type packageScope struct {
	declared map[string]declaration
	repeated [][2]declaration
}

func scopeOf(pkg *Package) packageScope {
	count := 0
	for _, file := range pkg.Files {
		count += len(file.Declares)
	}
	scope := packageScope{declared: make(map[string]declaration, count)}
	for i := range pkg.Files {
		file := &pkg.Files[i]
		for j := range file.Declares {
			next := declaration{&file.Declares[j], file}
			if first, isTaken := scope.declared[next.Name]; isTaken {
				scope.repeated = append(scope.repeated, [2]declaration{first, next})
			} else {
				scope.declared[next.Name] = next
			}
		}
	}
	return scope
}

func (l linker) reportRepeated(pkg *Package, first, second declaration) {
	switch {
	case first.isGenerated() && second.isGenerated():
		l.reportGeneratedTwice(pkg, first, second)
	case first.isGenerated():
		l.reportInTheWay(second, first.file)
	case second.isGenerated():
		l.reportInTheWay(first, second.file)
	}
}

func (l linker) reportGeneratedTwice(pkg *Package, first, second declaration) {
	pos := second.pos()
	if !l.isFirstAbout(pos.String()) {
		return
	}
	other := diag.Nearby(pos, first.pos())
	// A package's shared files have its first kind as their origin.
	if first.pos() == pos {
		other = "its package"
	}
	l.report.Addf(diag.NameClash, pos, "the code for this and for %s would both declare %s in %s; rename one",
		other, second.Name, pkg.Path)
}

func (l linker) reportInTheWay(existing declaration, generated *File) {
	if l.isFirstAbout(existing.file.Path) {
		l.report.Addf(diag.NameClash, existing.pos(),
			"the generated %s needs the name %s; rename this one, or delete its file if another generator has left it",
			filepath.Base(generated.Path), existing.Name)
	}
}

// checkNeighbours finds declarations that collide with the file's imports, or hide
// a predeclared name from it.
func (l linker) checkNeighbours(pkg *Package, file *File) {
	needed := slices.Clone(file.Builtins)
	for _, imported := range file.Imports {
		needed = append(needed, imported.Name)
	}
	for _, name := range needed {
		if existing, isTaken := l.declared[pkg][name]; isTaken {
			l.reportInTheWay(existing, file)
		}
	}
}

func (l linker) checkImports(pkg *Package, file *File) {
	for _, imported := range file.Imports {
		if parent, isHidden := load.HiddenFrom(pkg.Path, imported.Path); isHidden && l.isFirstAbout(imported.Path) {
			l.report.Addf(diag.Uncompilable, file.Origin,
				"the code for this in %s cannot import %s, which is internal; move that package, or put client-dir under %s",
				pkg.Path, imported.Path, parent)
		}
	}
	for _, use := range file.Uses {
		target := l.packages[use.Package]
		if _, isDeclared := l.declared[target][use.Name]; target == nil || isDeclared || !l.isFirstAbout(use.Package) {
			continue
		}
		fix := "declare it"
		if len(target.Generators) > 0 {
			fix = "add " + strings.Join(target.Generators, " and ") + " to only"
		}
		l.report.Addf(diag.Uncompilable, file.Origin, "the code for this needs %s of %s, which is not there; %s",
			use.Name, use.Package, cmp.Or(use.Fix, fix))
	}
}
