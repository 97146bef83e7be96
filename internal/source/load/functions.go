package load

import (
	"go/ast"
	"go/types"
	"iter"
	"slices"
	"strings"
)

// Functions yields the package's functions whose names have one of the prefixes, each
// with its file. Methods and generated files are left out.
func (p *Package) Functions(prefixes ...string) iter.Seq2[*ast.File, *ast.FuncDecl] {
	return func(yield func(*ast.File, *ast.FuncDecl) bool) {
		for _, file := range p.Loaded.Syntax {
			for _, decl := range file.Decls {
				function, isFunction := decl.(*ast.FuncDecl)
				if !isFunction || function.Recv != nil {
					continue
				}
				starts := func(prefix string) bool { return strings.HasPrefix(function.Name.Name, prefix) }
				if slices.ContainsFunc(prefixes, starts) && !yield(file, function) {
					return
				}
			}
		}
	}
}

// Signature returns that of a function, or nil if it is declared twice. The package must be checked.
func (p *Package) Signature(function *ast.FuncDecl) *types.Signature {
	if object, isFunction := p.Loaded.TypesInfo.Defs[function.Name].(*types.Func); isFunction {
		return object.Signature()
	}
	return nil
}

// FunctionTag returns the value of a line such as +k8s:conversion-fn=drop above a function, or "".
func FunctionTag(function *ast.FuncDecl, name string) string {
	for line := range strings.Lines(function.Doc.Text()) {
		if value, isTag := strings.CutPrefix(strings.TrimSpace(line), "+"+name+"="); isTag {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
