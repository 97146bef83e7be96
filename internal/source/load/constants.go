package load

import (
	"cmp"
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

// Constant is a constant of a declared type.
type Constant struct {
	// Value is as Go writes it.
	Value, Prose string
}

// Constants returns the type's constants in its own package, in their order.
func (t *Type) Constants() []Constant {
	var all []Constant
	for _, file := range t.Package.Loaded.Syntax {
		for _, group := range GenDecls(file, token.CONST) {
			all = append(all, t.constantsIn(group)...)
		}
	}
	return all
}

func (t *Type) constantsIn(group *ast.GenDecl) []Constant {
	var all []Constant
	for _, spec := range group.Specs {
		values := spec.(*ast.ValueSpec)
		comment := cmp.Or(values.Doc, values.Comment)
		if comment == nil && len(group.Specs) == 1 {
			comment = group.Doc
		}
		for _, name := range values.Names {
			if c, isConstant := t.Package.Loaded.TypesInfo.Defs[name].(*types.Const); isConstant && c.Type() == t.Go() && c.Exported() {
				all = append(all, Constant{c.Val().ExactString(), proseIn(comment)})
			}
		}
	}
	return all
}
