package compare

import (
	"cmp"
	"go/ast"
	"go/types"
	"strings"
)

// declarations collects the declarations of one file by syntax alone, so that the old code need
// not compile and the new code need not be on the disk.
type declarations struct {
	GoFile
	reach Reach
	// imports holds import paths by the name that the file gives them.
	imports map[string]string
}

func (d *declarations) add(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		name := decl.Name.Name
		if decl.Recv != nil && len(decl.Recv.List) > 0 {
			name = baseName(decl.Recv.List[0].Type) + "." + name
		}
		if d.reach.includes(name) && d.reach.includes(decl.Name.Name) {
			d.declared[name] = d.typeText(decl.Type)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			d.addSpec(spec)
		}
	}
}

func (d *declarations) addSpec(spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			if d.reach.includes(name.Name) {
				d.declared[name.Name] = "a value"
			}
		}
	case *ast.TypeSpec:
		if !d.reach.includes(spec.Name.Name) {
			return
		}
		switch definition := spec.Type.(type) {
		case *ast.StructType:
			d.addMembers(spec.Name.Name, "struct", definition.Fields)
		case *ast.InterfaceType:
			d.addMembers(spec.Name.Name, "interface", definition.Methods)
		default:
			d.declared[spec.Name.Name] = d.typeText(definition)
		}
	}
}

func (d *declarations) addMembers(owner, kind string, members *ast.FieldList) {
	d.declared[owner] = kind
	for _, member := range members.List {
		names := member.Names
		if len(names) == 0 {
			names = []*ast.Ident{ast.NewIdent(baseName(member.Type))}
		}
		for _, name := range names {
			if d.reach.includes(name.Name) {
				d.declared[owner+"."+name.Name] = d.typeText(member.Type)
			}
		}
	}
}

// baseName returns the name of a receiver's or an embedded field's type.
func baseName(expr ast.Expr) string {
	name, _, _ := strings.Cut(strings.TrimLeft(types.ExprString(expr), "*("), "[")
	return name[strings.LastIndexByte(name, '.')+1:]
}

var builtInAliases = map[string]string{"byte": "uint8", "rune": "int32"}

// typeText writes a type with import paths and without the names of parameters. It
// changes the syntax, which nothing else reads.
func (d *declarations) typeText(expr ast.Expr) string {
	ast.Inspect(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if qualifier, isName := node.X.(*ast.Ident); isName {
				qualifier.Name = cmp.Or(d.imports[qualifier.Name], qualifier.Name)
			}
		case *ast.Ident:
			node.Name = cmp.Or(builtInAliases[node.Name], node.Name)
		case *ast.FuncType:
			dropNames(node.Params)
			dropNames(node.Results)
		}
		return true
	})
	return strings.ReplaceAll(types.ExprString(expr), "interface{}", "any")
}

func dropNames(parameters *ast.FieldList) {
	if parameters == nil {
		return
	}
	var unnamed []*ast.Field
	for _, field := range parameters.List {
		for range max(1, len(field.Names)) {
			unnamed = append(unnamed, &ast.Field{Type: field.Type})
		}
	}
	parameters.List = unnamed
}
