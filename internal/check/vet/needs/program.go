package needs

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/ssa"
)

// Program is the code of a module.
type Program struct {
	ssa   *ssa.Program
	kinds Kinds
	// own holds the packages whose function bodies are read: the checked packages and the helpers. all holds every
	// package, dependencies included. Both are keyed by import path.
	own map[string]*ssa.Package
	all map[string]*packages.Package
	// helpers holds the files of the dependencies among own.
	helpers map[string]bool
	// generated holds the names of generated files. Their functions are not read.
	generated map[string]bool
}

// IsHelper reports whether a package works with controller-runtime's client or manager, as Flux's patch helper does.
// Such a dependency is read like the module's own code, so it must be loaded with its functions' bodies.
func IsHelper(pkg *packages.Package) bool {
	isImported := func(importPath string) bool { return pkg.Imports[importPath] != nil }
	return !isKnownLibrary(pkg.PkgPath) && slices.ContainsFunc([]string{controllerRuntime, runtimeClient, controllerRuntime + "/pkg/manager"}, isImported)
}

// NewProgram builds a package's functions only once they are reached.
func NewProgram(pkgs []*packages.Package, kinds Kinds) *Program {
	p := &Program{
		ssa: ssa.NewProgram(pkgs[0].Fset, ssa.InstantiateGenerics), kinds: kinds,
		own: map[string]*ssa.Package{}, all: map[string]*packages.Package{}, helpers: map[string]bool{}, generated: map[string]bool{},
	}
	// ssautil would skip every package, since a dependency without its functions' bodies has unused imports.
	for pkg := range packages.Postorder(pkgs) {
		p.all[pkg.PkgPath] = pkg
		isChecked := slices.Contains(pkgs, pkg)
		if !isChecked && !IsHelper(pkg) {
			p.ssa.CreatePackage(pkg.Types, nil, nil, true)
			continue
		}
		p.own[pkg.PkgPath] = p.ssa.CreatePackage(pkg.Types, pkg.Syntax, pkg.TypesInfo, true)
		for _, file := range pkg.Syntax {
			name := pkg.Fset.File(file.FileStart).Name()
			p.helpers[name] = !isChecked
			// cgo marks its rewrite of a user's file as generated too.
			p.generated[name] = ast.IsGenerated(file) && strings.HasSuffix(name, ".go")
		}
	}
	return p
}

// Entries returns where a package's code starts: the function main, or in any other package all functions.
func (p *Program) Entries(importPath string) []*ssa.Function {
	pkg := p.own[importPath]
	if pkg == nil {
		return nil
	}
	pkg.Build()
	if main := pkg.Func("main"); main != nil && pkg.Pkg.Name() == "main" {
		return []*ssa.Function{pkg.Func("init"), main}
	}
	var entries []*ssa.Function
	for _, name := range slices.Sorted(maps.Keys(pkg.Members)) {
		switch member := pkg.Members[name].(type) {
		case *ssa.Function:
			entries = append(entries, member)
		case *ssa.Type:
			if named, isNamed := member.Type().(*types.Named); isNamed && named.TypeParams() == nil {
				entries = append(entries, p.methodsOf(types.NewPointer(named))...)
			}
		}
	}
	// A generic function is read in each of its instances.
	return slices.DeleteFunc(entries, func(fn *ssa.Function) bool { return fn.TypeParams().Len() > 0 })
}

func (p *Program) methodsOf(t types.Type) []*ssa.Function {
	var methods []*ssa.Function
	for selection := range p.ssa.MethodSets.MethodSet(t).Methods() {
		if method := p.ssa.MethodValue(selection); method != nil {
			methods = append(methods, method)
		}
	}
	return methods
}

// hasBody reports whether a function is hand-written code of the module, or a wrapper. It builds the function.
func (p *Program) hasBody(fn *ssa.Function) bool {
	if fn == nil || p.isInGeneratedFile(fn.Pos()) {
		return false
	}
	if fn.Pkg != nil && p.own[fn.Pkg.Pkg.Path()] != nil {
		fn.Pkg.Build()
	}
	object := fn.Object()
	isOwn := object == nil || object.Pkg() == nil || p.own[object.Pkg().Path()] != nil
	return len(fn.Blocks) > 0 && (isOwn || strings.HasSuffix(fn.Name(), "$bound"))
}

func (p *Program) isInGeneratedFile(pos token.Pos) bool {
	return p.generated[p.ssa.Fset.Position(pos).Filename]
}

// isWrapper reports whether a function only passes a call on to an embedded field.
func isWrapper(fn *ssa.Function) bool { return strings.HasPrefix(fn.Synthetic, "wrapper") }

// isOwnType reports whether a type is, or points to, one that is written by hand in the module.
func (p *Program) isOwnType(t types.Type) bool {
	named := namedOf(t)
	if named == nil || named.Obj().Pkg() == nil || p.own[named.Obj().Pkg().Path()] == nil {
		return false
	}
	return !p.isInGeneratedFile(named.Obj().Pos())
}

// position returns where a call starts, or where the name of the method stands in a chain of several lines.
func (p *Program) position(instruction ssa.Instruction) token.Position {
	pos, fn := instruction.Pos(), instruction.Parent()
	if !pos.IsValid() || fn.Syntax() == nil {
		return p.ssa.Fset.Position(max(pos, fn.Pos()))
	}
	paren := p.ssa.Fset.Position(pos)
	for node := range ast.Preorder(fn.Syntax()) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Lparen != pos {
			continue
		}
		if selector, isSelector := call.Fun.(*ast.SelectorExpr); isSelector && p.ssa.Fset.Position(call.Pos()).Line != paren.Line {
			return p.ssa.Fset.Position(selector.Sel.Pos())
		}
		return p.ssa.Fset.Position(call.Pos())
	}
	return paren
}

func instructionsOf(fn *ssa.Function) iter.Seq[ssa.Instruction] {
	return func(yield func(ssa.Instruction) bool) {
		for _, block := range fn.Blocks {
			for _, instruction := range block.Instrs {
				if !yield(instruction) {
					return
				}
			}
		}
	}
}
