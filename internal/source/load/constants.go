package load

import (
	"go/ast"
	"go/token"
)

// constantReferences returns the names of other packages in a package's constants, as in
// Phase(other.Ready). Without those packages, the constants have no value.
func (prog *Program) constantReferences(p *Package) []reference {
	var found []reference
	for _, file := range p.Loaded.Syntax {
		visit := func(node ast.Node) bool {
			if selector, isQualified := node.(*ast.SelectorExpr); isQualified {
				found = append(found, prog.referenceTo(&Type{Package: p, File: file}, selector)...)
			}
			return true
		}
		for _, decl := range file.Decls {
			if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == token.CONST {
				ast.Inspect(group, visit)
			}
		}
	}
	return found
}
