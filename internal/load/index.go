package load

import (
	"go/ast"
	"go/parser"
	"go/token"
	"iter"
	"slices"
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
			if p.byName[t.Name] == nil {
				p.byName[t.Name] = t
			}
		}
	}
}

// TypeSpecs returns a file's top-level type declarations.
func TypeSpecs(file *ast.File) []*ast.TypeSpec {
	var specs []*ast.TypeSpec
	for _, decl := range file.Decls {
		if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				specs = append(specs, spec.(*ast.TypeSpec))
			}
		}
	}
	return specs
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

func (prog *Program) indexDeclarations(p *Package) {
	p.Compiled = slices.Clone(p.Loaded.Syntax)
	for _, generated := range p.othersGenerated() {
		// The compiler reports syntax errors; what parses still counts.
		file, _ := parser.ParseFile(prog.fset, generated.path, generated.source, parser.SkipObjectResolution)
		p.Compiled = append(p.Compiled, file)
	}
	p.Declared = map[string]bool{}
	for _, file := range p.Compiled {
		AddDeclarations(p.Declared, file)
	}
}

// AddDeclarations records the names of DeclaredIn.
func AddDeclarations(declared map[string]bool, file *ast.File) {
	for name := range DeclaredIn(file) {
		declared[name] = true
	}
}

// DeclaredIn yields a file's top-level names, and Type.Method for its methods and
// those of its interfaces.
func DeclaredIn(file *ast.File) iter.Seq2[string, *ast.Ident] {
	return func(yield func(string, *ast.Ident) bool) {
		for _, decl := range file.Decls {
			for _, d := range declarationsOf(decl) {
				if !yield(d.prefix+d.name.Name, d.name) {
					return
				}
			}
		}
	}
}

type declaredName struct {
	// prefix is empty, or a type and a dot.
	prefix string
	name   *ast.Ident
}

func declarationsOf(node ast.Node) []declaredName {
	var all []declaredName
	add := func(prefix string, names ...*ast.Ident) {
		for _, name := range names {
			all = append(all, declaredName{prefix, name})
		}
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil && len(node.Recv.List) == 1 {
			add(baseName(node.Recv.List[0].Type)+".", node.Name)
		} else {
			add("", node.Name)
		}
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			all = append(all, declarationsOf(spec)...)
		}
	case *ast.ValueSpec:
		add("", node.Names...)
	case *ast.TypeSpec:
		add("", node.Name)
		if literal, isInterface := node.Type.(*ast.InterfaceType); isInterface {
			for _, method := range literal.Methods.List {
				add(node.Name.Name+".", method.Names...)
			}
		}
	}
	return all
}

// FieldNames returns the names in a field's line. An embedded one has its type's.
func FieldNames(field *ast.Field) []*ast.Ident {
	if len(field.Names) == 0 {
		return []*ast.Ident{{Name: baseName(field.Type), NamePos: field.Pos()}}
	}
	return field.Names
}
