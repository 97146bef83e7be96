// Package symbols is where generated identifiers are settled against each other and
// against the user's.
//
// It works in two steps. While generating, a Scope hands out the names that are
// crdsmith's to choose, so that a clash between two of those renames one. Afterwards
// Check reads what the files really declare, import and use, as a linker would, and
// reports what is left at the user's line. A type check would find more, but would
// have to compile client-go first.
package symbols

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// File is what one Go file means to the rest of its package.
type File struct {
	Path string
	// Origin is the user's line that a generated file is about. It is not valid for
	// a file that this run does not write.
	Origin token.Position
	// Declares holds top-level names, and Type.Member for fields and methods.
	Declares []Symbol
	Imports  []Import
	// Uses and Builtins are set only for the run's own files. They hold the names that the file takes from other
	// packages, and the predeclared names that it needs.
	Uses     []Use
	Builtins []string
}

// Symbol is a declared name.
type Symbol struct {
	Name         string
	Line, Column int
}

// Import is a package under its name in one file.
type Import struct {
	Name, Path string
}

// Use is a name in another package.
type Use struct {
	Package, Name string
	// Fix, if set, says how to get the name declared.
	Fix string
}

// Declarations returns a summary of a file that is not generated in this run.
func Declarations(fset *token.FileSet, syntax *ast.File) File {
	file := File{Path: fset.PositionFor(syntax.FileStart, false).Filename}
	for name, ident := range load.DeclaredIn(syntax) {
		file.declare(fset, name, ident)
	}
	for name, ident := range fieldsIn(syntax) {
		file.declare(fset, name, ident)
	}
	return file
}

func (f *File) declare(fset *token.FileSet, name string, ident *ast.Ident) {
	// These two may be declared any number of times.
	if name != "init" && ident.Name != "_" {
		pos := fset.PositionFor(ident.Pos(), false)
		f.Declares = append(f.Declares, Symbol{name, pos.Line, pos.Column})
	}
}

// fieldsIn yields Type.Field for the structs that a file declares.
func fieldsIn(syntax *ast.File) iter.Seq2[string, *ast.Ident] {
	return func(yield func(string, *ast.Ident) bool) {
		for _, spec := range load.TypeSpecs(syntax) {
			literal, isStruct := spec.Type.(*ast.StructType)
			if !isStruct {
				continue
			}
			for _, field := range literal.Fields.List {
				for _, name := range load.FieldNames(field) {
					if !yield(spec.Name.Name+"."+name.Name, name) {
						return
					}
				}
			}
		}
	}
}

// Generated returns a summary of one of the run's own files.
func Generated(filename string, source []byte) (File, error) {
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, filename, source, parser.SkipObjectResolution)
	if err != nil {
		return File{}, err
	}
	return OfGenerated(fset, syntax), nil
}

// OfGenerated is Generated for a file that has been parsed.
func OfGenerated(fset *token.FileSet, syntax *ast.File) File {
	file := Declarations(fset, syntax)
	imported := map[string]string{}
	// Generators name every import that is not called after its folder.
	for name, importPath := range load.ImportsOf(syntax) {
		imported[name] = importPath
		file.Imports = append(file.Imports, Import{name, importPath})
	}
	noted := map[Use]bool{}
	for _, decl := range syntax.Decls {
		ast.Inspect(decl, func(node ast.Node) bool { return file.noteUse(node, imported, noted) })
	}
	return file
}

func (f *File) noteUse(node ast.Node, imported map[string]string, noted map[Use]bool) (descend bool) {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		qualifier, isName := node.X.(*ast.Ident)
		if !isName {
			return true
		}
		use := Use{Package: imported[qualifier.Name], Name: node.Sel.Name}
		if use.Package != "" && !noted[use] {
			noted[use] = true
			f.Uses = append(f.Uses, use)
		}
		return false
	case *ast.Ident:
		if types.Universe.Lookup(node.Name) != nil && !slices.Contains(f.Builtins, node.Name) {
			f.Builtins = append(f.Builtins, node.Name)
		}
	}
	return true
}

// MeansSomethingToGo reports whether an import with this name would hide a
// predeclared one, or be refused.
func MeansSomethingToGo(name string) bool {
	return name == "init" || types.Universe.Lookup(name) != nil
}
