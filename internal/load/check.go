package load

import (
	"crypto/sha256"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Parse reads the roots, and type-checks those with API types and the packages
// that these types reach.
func (l *Listing) Parse(vocabulary *vocab.Vocabulary, report *diag.List) *Program {
	prog := &Program{
		Listing:    l,
		Vocabulary: vocabulary,
		Inputs:     map[string][sha256.Size]byte{},
		byObject:   map[types.Object]*Type{},
	}
	prog.prepare(report, l.Roots...)
	needed := prog.reach(report)
	if prog.refuseLargeTypes(needed, report) {
		return prog
	}
	for _, p := range l.All {
		prog.check(p, needed)
	}
	return prog
}

// Broken reports whether a package that the run needs could not be parsed or checked.
func (prog *Program) Broken() bool {
	return slices.ContainsFunc(prog.All, func(p *Package) bool { return p.broken })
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
