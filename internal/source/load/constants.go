package load

import (
	"go/ast"
	"go/token"
	"go/types"
)

// constantReferences returns the names of other packages in a package's constants, as in
// Phase(other.Ready). Without those packages, the constants have no value.
func (prog *Program) constantReferences(p *Package, counts func(*ast.ValueSpec) bool) []reference {
	var found []reference
	for _, file := range p.Loaded.Syntax {
		visit := func(node ast.Node) bool {
			if selector, isQualified := node.(*ast.SelectorExpr); isQualified {
				found = append(found, prog.referenceTo(&Type{Package: p, File: file}, selector)...)
			}
			return true
		}
		for _, group := range GenDecls(file, token.CONST) {
			for _, spec := range group.Specs {
				if counts(spec.(*ast.ValueSpec)) {
					ast.Inspect(spec, visit)
				}
			}
		}
	}
	return found
}

// isTyped reports whether constants are declared with a type of their own package, as the values of an enum are.
func isTyped(spec *ast.ValueSpec) bool {
	name := spec.Type
	if len(spec.Values) > 0 && name == nil {
		if conversion, isCall := spec.Values[0].(*ast.CallExpr); isCall {
			name = conversion.Fun
		}
	}
	ident, isLocal := name.(*ast.Ident)
	return isLocal && types.Universe.Lookup(ident.Name) == nil
}
