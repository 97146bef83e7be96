package load

import (
	"go/ast"
	"go/token"

	"github.com/crdsmith/crdsmith/markers"
)

func (prog *Program) indexTypes(p *Package) {
	p.byName = map[string]*Type{}
	for _, file := range p.Loaded.Syntax {
		for _, spec := range TypeSpecs(file) {
			t := &Type{
				Package: p, Name: spec.Name.Name, Pos: prog.Position(spec.Pos()),
				Spec: spec, File: file, Markers: p.byNode[spec],
			}
			if literal, isStruct := spec.Type.(*ast.StructType); isStruct {
				t.Fields = prog.fieldsOf(t, literal)
			}
			p.Types = append(p.Types, t)
			p.HasImportedKinds = p.HasImportedKinds || t.Markers.Has(markers.Imported)
			if p.byName[t.Name] == nil {
				p.byName[t.Name] = t
			}
		}
	}
}

// TypeSpecs returns a file's top-level type declarations.
func TypeSpecs(file *ast.File) []*ast.TypeSpec {
	var specs []*ast.TypeSpec
	for _, group := range GenDecls(file, token.TYPE) {
		for _, spec := range group.Specs {
			specs = append(specs, spec.(*ast.TypeSpec))
		}
	}
	return specs
}

// GenDecls returns a file's top-level declarations that start with a keyword, such as token.CONST.
func GenDecls(file *ast.File, keyword token.Token) []*ast.GenDecl {
	var groups []*ast.GenDecl
	for _, decl := range file.Decls {
		if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == keyword {
			groups = append(groups, group)
		}
	}
	return groups
}

func (prog *Program) fieldsOf(t *Type, literal *ast.StructType) []*Field {
	var fields []*Field
	for _, node := range literal.Fields.List {
		for _, name := range FieldNames(node) {
			fields = append(fields, &Field{
				Owner: t, Name: name.Name, Embedded: len(node.Names) == 0, Pos: prog.Position(name.Pos()),
				Node: node, Markers: t.Package.byNode[node], JSON: jsonTagOf(node),
			})
		}
	}
	return fields
}

// baseName returns the name of the type in an embedded field or a receiver.
func baseName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.StarExpr:
		return baseName(expr.X)
	case *ast.IndexExpr:
		return baseName(expr.X)
	case *ast.IndexListExpr:
		return baseName(expr.X)
	}
	return ""
}

// FieldNames returns the names in a field's line. An embedded one has its type's.
func FieldNames(field *ast.Field) []*ast.Ident {
	if len(field.Names) == 0 {
		return []*ast.Ident{{Name: baseName(field.Type), NamePos: field.Pos()}}
	}
	return field.Names
}
