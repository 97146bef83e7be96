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
	"golang.org/x/tools/go/types/typeutil"
)

// Program is the code of a module.
type Program struct {
	ssa   *ssa.Program
	kinds Kinds
	// own holds the packages with function bodies, and all those and their dependencies. Both are by import path.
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

// reachable is the code that some entries can reach, with the indexes that lead backwards through it.
type reachable struct {
	*Program
	functions []*ssa.Function
	isReached map[*ssa.Function]bool
	// reachedBy holds the first instruction that leads to each function.
	reachedBy map[*ssa.Function]ssa.Instruction
	// boxed holds the module's types that are put into an interface. Any of their methods may be called.
	boxed   []types.Type
	isBoxed typeutil.Map

	callers  map[*ssa.Function][]ssa.CallInstruction
	callees  map[ssa.CallInstruction][]*ssa.Function
	closures map[*ssa.Function]*ssa.MakeClosure
	writes
	// isOff remembers the answers of isCallOff.
	isOff map[ssa.Instruction]bool
	facts facts
}

func (p *Program) reach(entries []*ssa.Function) *reachable {
	r := &reachable{
		Program: p, isReached: map[*ssa.Function]bool{}, reachedBy: map[*ssa.Function]ssa.Instruction{},
		callers: map[*ssa.Function][]ssa.CallInstruction{}, callees: map[ssa.CallInstruction][]*ssa.Function{},
		closures: map[*ssa.Function]*ssa.MakeClosure{}, writes: newWrites(),
	}
	r.visit(nil, entries...)
	for i := 0; i < len(r.functions); i++ {
		for instruction := range instructionsOf(r.functions[i]) {
			r.follow(instruction)
		}
	}
	r.index()
	r.isOff = map[ssa.Instruction]bool{}
	r.learnFacts()
	return r
}

func (r *reachable) visit(by ssa.Instruction, functions ...*ssa.Function) {
	for _, fn := range functions {
		if !r.isReached[fn] && r.hasBody(fn) {
			r.isReached[fn], r.reachedBy[fn] = true, by
			r.functions = append(r.functions, fn)
		}
	}
}

// entryTo returns the instruction of the module's own that leads to one in a helper, and otherwise the instruction itself.
func (r *reachable) entryTo(instruction ssa.Instruction) ssa.Instruction {
	for {
		fn := instruction.Parent()
		if !r.helpers[r.ssa.Fset.PositionFor(fn.Pos(), false).Filename] || r.reachedBy[fn] == nil {
			return instruction
		}
		instruction = r.reachedBy[fn]
	}
}

func (r *reachable) follow(instruction ssa.Instruction) {
	for _, operand := range instruction.Operands(nil) {
		if fn, isFunction := (*operand).(*ssa.Function); isFunction {
			r.visit(instruction, fn)
		}
	}
	switch instruction := instruction.(type) {
	case *ssa.MakeClosure:
		r.closures[instruction.Fn.(*ssa.Function)] = instruction
	case *ssa.MakeInterface:
		if t := instruction.X.Type(); r.isOwnType(t) && r.isBoxed.Set(t, true) == nil {
			r.boxed = append(r.boxed, t)
			r.visit(instruction, r.methodsOf(t)...)
		}
	}
}

// index fills the tables in two rounds, since the target of a function value is found through the others.
func (r *reachable) index() {
	var dynamic []ssa.CallInstruction
	implementers := map[string][]types.Type{}
	for _, fn := range r.functions {
		for instruction := range instructionsOf(fn) {
			r.indexWrite(instruction)
			call, isCall := instruction.(ssa.CallInstruction)
			switch {
			case !isCall:
			case call.Common().IsInvoke():
				r.indexInvoke(call, implementers)
			case call.Common().StaticCallee() != nil:
				r.link(call, call.Common().StaticCallee())
			default:
				dynamic = append(dynamic, call)
			}
		}
	}
	// The writes are assigned anew afterwards, when a list can also be followed through these calls.
	pending := maps.Clone(r.pending)
	defer func() { r.pending = pending }()
	for _, call := range dynamic {
		for _, o := range r.originsOf(call.Common().Value) {
			switch made := o.value.(type) {
			case *ssa.Function:
				r.link(call, made)
			case *ssa.MakeClosure:
				r.link(call, made.Fn.(*ssa.Function))
			}
		}
	}
}

func (r *reachable) link(call ssa.CallInstruction, callee *ssa.Function) {
	if r.isReached[callee] && !slices.Contains(r.callees[call], callee) {
		r.callers[callee] = append(r.callers[callee], call)
		r.callees[call] = append(r.callees[call], callee)
	}
}

// indexInvoke links a call on one of the module's own interfaces to that method of every type that fits.
func (r *reachable) indexInvoke(call ssa.CallInstruction, implementers map[string][]types.Type) {
	method, declared := call.Common().Method, call.Common().Value.Type()
	if method.Pkg() == nil || r.own[method.Pkg().Path()] == nil || r.isInGeneratedFile(method.Pos()) {
		return
	}
	key := declared.String()
	if _, isKnown := implementers[key]; !isKnown {
		wanted, _ := declared.Underlying().(*types.Interface)
		implementers[key] = slices.DeleteFunc(slices.Clone(r.boxed), func(t types.Type) bool { return wanted == nil || !types.Implements(t, wanted) })
	}
	for _, t := range implementers[key] {
		r.link(call, r.ssa.LookupMethod(t, method.Pkg(), method.Name()))
	}
}
