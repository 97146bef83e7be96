package needs

import (
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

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

// entryTo takes an instruction in a helper, and returns the instruction in the module's own code that first leads to
// it. It returns any other instruction unchanged.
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
