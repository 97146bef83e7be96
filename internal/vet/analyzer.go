package vet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/crdsmith/crdsmith/internal/diag"
)

func newAnalyzer(known facts, report *diag.List) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "crdsmith",
		Doc:  "report writes to custom resources that the API server drops or refuses",
		Run: func(pass *analysis.Pass) (any, error) {
			for _, file := range pass.Files {
				if ast.IsGenerated(file) {
					continue
				}
				for _, declaration := range file.Decls {
					f := &function{facts: known, pass: pass, info: pass.TypesInfo, declaration: declaration, report: report}
					f.check()
				}
			}
			return nil, nil
		},
	}
}

// function is one top-level declaration with the closures in it.
type function struct {
	facts
	pass        *analysis.Pass
	info        *types.Info
	declaration ast.Decl
	writes      []*write
	report      *diag.List
}

func (f *function) check() {
	for node := range ast.Preorder(f.declaration) {
		if call, ok := node.(*ast.CallExpr); ok {
			if w := f.writeOf(call); w != nil {
				f.writes = append(f.writes, w)
			}
		}
	}
	for _, w := range f.writes {
		for _, r := range rules {
			r.check(call{write: w, in: f, rule: r.Rule})
		}
	}
}

// writeAt returns nil for a call that is no write.
func (f *function) writeAt(call *ast.CallExpr) *write {
	if i := slices.IndexFunc(f.writes, func(w *write) bool { return w.call == call }); i >= 0 {
		return f.writes[i]
	}
	return nil
}

func (f *function) line(pos token.Pos) int { return f.pass.Fset.Position(pos).Line }
