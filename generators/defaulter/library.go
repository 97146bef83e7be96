package defaulter

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

const (
	// basePrefix starts a function for one type, without the types inside it.
	basePrefix = "SetDefaults_"
	// objectPrefix starts a function for a type and for all types inside it.
	objectPrefix = "SetObjectDefaults_"
)

// function is a defaulting function, which takes a pointer to one named type.
type function struct {
	pkg  *load.Package
	name string
	// covers says that it also defaults all that is inside the type.
	covers bool
}

// library holds the hand-written functions. As with defaulter-gen, those of
// every tagged package and peer serve all tagged packages.
type library struct {
	prog   *load.Program
	report *diag.List
	// byType holds the functions for each type, by its load.FullName.
	byType map[string][]function
	// imports holds, for each package, the packages that its generated file will import.
	imports map[*load.Package][]*load.Package
}

func newLibrary(pass *gen.Pass, requests []*request) *library {
	l := &library{
		prog:    pass.Program,
		report:  pass.Report,
		byType:  map[string][]function{},
		imports: map[*load.Package][]*load.Package{},
	}
	var sources []*load.Package
	for _, r := range requests {
		sources = append(sources, r.home)
		l.noteImport(r.home, r.input)
	}
	for _, path := range config.Get[options](pass.Config).Peers {
		switch peer, failure := pass.Program.Companion(path); {
		case peer == nil:
			pass.Report.Addf(diag.BadPackage, requests[0].tags[0].Pos,
				"cannot read the functions of %s: %s; correct it in defaulter-peers", path, failure)
		case !slices.Contains(sources, peer):
			sources = append(sources, peer)
		}
	}
	for _, p := range sources {
		for _, declaration := range p.Functions(basePrefix, objectPrefix) {
			l.add(p, declaration)
		}
	}
	return l
}

func (l *library) add(p *load.Package, declaration *ast.FuncDecl) {
	f := function{pkg: p, name: declaration.Name.Name}
	subject := subjectOf(p.Signature(declaration))
	if subject == nil || !isNamedAfter(f.name, subject) {
		if p.Owned {
			l.report.Addf(diag.IdleTag, l.prog.Position(declaration.Name.Pos()),
				"no generated code calls %s, since it is not of the form func SetDefaults_T(*T) or "+
					"func SetDefaults_T_Suffix(*T); give it that form, or another prefix", f.name)
		}
		return
	}
	isObjectFunction := f.name == objectPrefix+subject.Name()
	f.covers = isObjectFunction || load.FunctionTag(declaration, markers.DefaulterGen.Name) == "covers"
	l.byType[load.FullName(subject)] = append(l.byType[load.FullName(subject)], f)
}

// subjectOf returns T for a func(*T), or nil.
func subjectOf(signature *types.Signature) *types.TypeName {
	if signature == nil || signature.Params().Len() != 1 || signature.Results().Len() != 0 {
		return nil
	}
	pointer, isPointer := types.Unalias(signature.Params().At(0).Type()).(*types.Pointer)
	if !isPointer {
		return nil
	}
	named, isNamed := types.Unalias(pointer.Elem()).(*types.Named)
	if !isNamed || named.TypeArgs().Len() > 0 || signature.TypeParams().Len() > 0 {
		return nil
	}
	return named.Obj()
}

func isNamedAfter(name string, subject *types.TypeName) bool {
	return name == objectPrefix+subject.Name() || strings.HasPrefix(name+"_", basePrefix+subject.Name()+"_")
}

// callsFor returns the functions that code in home calls for a type, in order, and whether they cover it.
func (l *library) callsFor(home *load.Package, subject *types.TypeName) (calls []function, covers bool) {
	usable := slices.DeleteFunc(slices.Clone(l.byType[load.FullName(subject)]), func(f function) bool {
		return f.pkg != home && l.wouldImport(f.pkg, home)
	})
	if whole, isFound := l.choose(home, usable, objectPrefix+subject.Name()); isFound {
		return []function{whole}, true
	}
	baseName := basePrefix + subject.Name()
	if base, isFound := l.choose(home, usable, baseName); isFound {
		calls, covers = []function{base}, base.covers
	}
	if covers {
		return calls, true
	}
	further := slices.DeleteFunc(usable, func(f function) bool { return !strings.HasPrefix(f.name, baseName+"_") })
	slices.SortStableFunc(further, func(x, y function) int { return cmp.Compare(x.name, y.name) })
	return append(calls, further...), false
}

// choose returns the function with a name. If several packages have one, the function in home wins.
func (l *library) choose(home *load.Package, functions []function, name string) (chosen function, isFound bool) {
	named := slices.DeleteFunc(slices.Clone(functions), func(f function) bool { return f.name != name })
	if own := slices.IndexFunc(named, func(f function) bool { return f.pkg == home }); own >= 0 {
		return named[own], true
	}
	if len(named) == 0 {
		return function{}, false
	}
	if len(named) > 1 {
		l.report.Addf(diag.NameClash, home.Markers.First(markers.DefaulterGen).Pos,
			"both %s and %s have %s, which this package needs; remove one, or declare it here too",
			named[0].pkg.Path, named[1].pkg.Path, name)
	}
	return named[0], true
}

func (l *library) noteImport(importer, imported *load.Package) {
	if importer != imported && !slices.Contains(l.imports[importer], imported) {
		l.imports[importer] = append(l.imports[importer], imported)
	}
}

// wouldImport reports whether importer leads to imported, with the files planned so far. If so, imported cannot call importer's functions.
func (l *library) wouldImport(importer, imported *load.Package) bool {
	starts := []*load.Package{importer}
	for {
		reached := l.prog.WithImports(starts...)
		known := len(starts)
		for p, further := range l.imports {
			if reached[p] {
				isReached := func(other *load.Package) bool { return reached[other] }
				starts = append(starts, slices.DeleteFunc(slices.Clone(further), isReached)...)
			}
		}
		if len(starts) == known {
			return reached[imported]
		}
	}
}
