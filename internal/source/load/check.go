package load

import (
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// Parse reads the roots of listings that were made together, and the packages that their API types
// reach. Each listing has its own report. A program has no types until Check has been called.
func Parse(listings []*Listing, vocabulary *markerset.Vocabulary, reports []*diag.List) []*Program {
	var programs []*Program
	for i, l := range listings {
		prog := l.parse(vocabulary, reports[i])
		for _, p := range l.All {
			// A package is checked only once, and must then see every import that any listing needs.
			l.unchecked[p.Loaded] = l.unchecked[p.Loaded] || p.checked
		}
		prog.indexDeclarations()
		programs = append(programs, prog)
	}
	return programs
}

// parse also settles which packages are to be checked.
func (l *Listing) parse(vocabulary *markerset.Vocabulary, report *diag.List) *Program {
	prog := &Program{
		Listing:    l,
		Roots:      l.Roots,
		Vocabulary: vocabulary,
		inputs:     cache.Digests{},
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
