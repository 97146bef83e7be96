package load

import (
	"crypto/sha256"
	"go/types"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Parse reads the roots, and type-checks those with API types and the packages
// that these types reach.
func (l *Listing) Parse(vocabulary *vocab.Vocabulary, report *diag.List) *Program {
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
	if prog.Broken {
		return prog
	}
	for _, p := range l.All {
		prog.check(p, needed)
	}
	prog.setAsideRivals()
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

// check goes through dependencies first, because a package is checked once
// and sees only those that are complete by then.
func (prog *Program) check(p *Package, needed map[*Package]bool) {
	if !needed[p] {
		return
	}
	delete(needed, p)
	for _, imported := range p.Loaded.Imports {
		prog.check(prog.byLoaded[imported], needed)
	}
	prog.Graph.TypeCheck(p.Loaded)
	for _, t := range p.Types {
		if object := p.Loaded.TypesInfo.Defs[t.Spec.Name]; object != nil {
			prog.byObject[object] = t
		}
	}
}
