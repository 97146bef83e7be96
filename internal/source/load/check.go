package load

import (
	"crypto/sha256"
	"go/types"
	"maps"
	"slices"
	"sync"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// Parse reads the roots of listings that were made together, and type-checks those
// with API types and the packages that these types reach. Each has its own report.
func Parse(listings []*Listing, vocabulary *markerset.Vocabulary, reports []*diag.List) []*Program {
	var programs []*Program
	// All must be known first, since a package is checked only once.
	needed := map[*packages.Package]bool{}
	for i, l := range listings {
		prog := l.parse(vocabulary, reports[i])
		for _, p := range l.All {
			needed[p.Loaded] = needed[p.Loaded] || p.checked
		}
		programs = append(programs, prog)
	}
	for _, prog := range programs {
		// Type checking keeps only one processor busy.
		var indexing sync.WaitGroup
		indexing.Go(prog.indexDeclarations)
		for _, p := range prog.All {
			prog.check(p.Loaded, needed)
			prog.indexObjects(p)
		}
		indexing.Wait()
		if !prog.Broken {
			prog.setAsideDuplicates()
		}
	}
	return programs
}

// parse also settles which packages are to be checked.
func (l *Listing) parse(vocabulary *markerset.Vocabulary, report *diag.List) *Program {
	prog := &Program{
		Listing:    l,
		Roots:      l.Roots,
		Vocabulary: vocabulary,
		Inputs:     map[string][sha256.Size]byte{},
		byObject:   map[types.Object]*Type{},
	}
	prog.prepare(report, l.Roots...)
	needed := prog.reach(report)
	for p := range needed {
		p.refuseFlawedTypes(report)
	}
	prog.refuseUnloadable(report)
	prog.refuseLargeTypes(needed, report)

	prog.setAsideBroken(needed)
	for p := range needed {
		p.checked = !prog.Broken
	}
	return prog
}

func (prog *Program) indexObjects(p *Package) {
	if !p.checked {
		return
	}
	for _, t := range p.Types {
		if object := p.Loaded.TypesInfo.Defs[t.Spec.Name]; object != nil {
			prog.byObject[object] = t
		}
	}
}

// setAsideBroken leaves out the packages that are broken or whose types come from
// one that is. Only if one of them was requested does that end the run.
func (prog *Program) setAsideBroken(needed map[*Package]bool) {
	isBroken := func(p *Package) bool { return p.broken }
	if !slices.ContainsFunc(prog.All, isBroken) {
		return
	}
	unsound := map[*Package]bool{}
	for _, p := range prog.Parsed() {
		imports := slices.Collect(maps.Keys(prog.WithImports(p)))
		unsound[p] = p.broken || needed[p] && slices.ContainsFunc(imports, isBroken)
	}
	maps.DeleteFunc(needed, func(p *Package, _ bool) bool { return unsound[p] })
	prog.Roots = slices.DeleteFunc(slices.Clone(prog.Roots), func(p *Package) bool { return unsound[p] })
	prog.Broken = slices.ContainsFunc(prog.Requested(), func(p *Package) bool { return unsound[p] })
}
