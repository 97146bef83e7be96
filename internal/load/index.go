package load

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
)

func (prog *Program) indexTypes(p *Package) {
	p.byName = map[string]*Type{}
	for _, file := range p.Loaded.Syntax {
		for _, spec := range typeSpecs(file) {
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

func typeSpecs(file *ast.File) []*ast.TypeSpec {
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
		names := node.Names
		isEmbedded := len(names) == 0
		if isEmbedded {
			names = []*ast.Ident{{Name: baseName(node.Type), NamePos: node.Pos()}}
		}
		for _, name := range names {
			fields = append(fields, &Field{
				Owner: t, Name: name.Name, Embedded: isEmbedded, Pos: prog.Position(name.Pos()),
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
	p.Declared = map[string]bool{}
	for _, file := range p.Loaded.Syntax {
		AddDeclarations(p.Declared, file)
	}
	for _, path := range p.Loaded.IgnoredFiles {
		if !IsSource(path) || prog.skips(p, path) {
			continue
		}
		if source, err := prog.read(path); err == nil && bytes.Contains(source, []byte("!"+IgnoreTag)) {
			file, _ := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
			AddDeclarations(p.Declared, file)
		}
	}
}

// AddDeclarations records a file's top-level names, and Type.Method for its
// methods and those of its interfaces.
func AddDeclarations(declared map[string]bool, file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv != nil && len(decl.Recv.List) == 1 {
				declared[baseName(decl.Recv.List[0].Type)+"."+decl.Name.Name] = true
			} else {
				declared[decl.Name.Name] = true
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				addSpec(declared, spec)
			}
		}
	}
}

func addSpec(declared map[string]bool, spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			declared[name.Name] = true
		}
	case *ast.TypeSpec:
		declared[spec.Name.Name] = true
		if literal, ok := spec.Type.(*ast.InterfaceType); ok {
			for _, method := range literal.Methods.List {
				for _, name := range method.Names {
					declared[spec.Name.Name+"."+name.Name] = true
				}
			}
		}
	}
}
