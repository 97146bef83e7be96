package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

func checkPackage(p *packages.Package, known facts, report *diag.List) {
	for _, file := range p.Syntax {
		// cgo marks its rewrite of a user's file as generated too.
		isRewritten := filepath.Ext(p.Fset.File(file.FileStart).Name()) != ".go"
		if ast.IsGenerated(file) && !isRewritten {
			continue
		}
		for _, declaration := range file.Decls {
			f := newFunction(known, p.TypesInfo, declaration)
			f.fset, f.report = p.Fset, report
			f.check()
		}
	}
}

// function is one top-level declaration with the closures in it.
type function struct {
	facts
	*flow
	fset   *token.FileSet
	info   *types.Info
	writes []*write
	report *diag.List

	// Each write asks these about every other.
	writeAt map[*ast.CallExpr]*write
	values  map[*types.Var][]ast.Expr
	uses    map[variablePart][]use
}

func newFunction(known facts, info *types.Info, declaration ast.Decl) *function {
	return &function{
		facts: known, flow: newFlow(declaration), info: info,
		writeAt: map[*ast.CallExpr]*write{}, uses: map[variablePart][]use{},
	}
}

func (f *function) check() {
	for node := range ast.Preorder(f.declaration) {
		if call, ok := node.(*ast.CallExpr); ok {
			if w := f.writeOf(call); w != nil {
				f.writes = append(f.writes, w)
				f.writeAt[call] = w
			}
		}
	}
	for _, w := range f.writes {
		for _, r := range rules {
			if r.check != nil {
				r.check(call{write: w, in: f, rule: r.Rule})
			}
		}
	}
}

func (f *function) line(pos token.Pos) int { return f.fset.Position(pos).Line }
