package load

import (
	"go/ast"
	"go/parser"
	"iter"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// indexDeclarations adds other generators' files to the user's packages, and lists the names that each package
// declares.
func (prog *Program) indexDeclarations() {
	parallel.Each(prog.Parsed(), func(p *Package) {
		if p.TakesBlame() {
			prog.indexDeclarationsOf(p)
		}
	})
}

func (prog *Program) indexDeclarationsOf(p *Package) {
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
