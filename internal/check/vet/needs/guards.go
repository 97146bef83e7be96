package needs

import (
	"go/constant"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// Code that can be reached is taken to run. This file has the two exceptions, in which a need is not certain:
//
//	if r.ReadOnly { return }    // and the program sets ReadOnly only to true
//	case *corev1.Secret:        // and the object may also be a ConfigMap

// guard is a condition that must have one value for some code to run.
type guard struct {
	condition ssa.Value
	wanted    bool
}

func guardsOf(instruction ssa.Instruction) (guards []guard) {
	for block := instruction.Block(); block != nil; block = block.Idom() {
		if len(block.Preds) != 1 {
			continue
		}
		before := block.Preds[0]
		if branch, isBranch := before.Instrs[len(before.Instrs)-1].(*ssa.If); isBranch {
			g := guard{branch.Cond, before.Succs[0] == block}
			if negation, isUnary := g.condition.(*ssa.UnOp); isUnary && negation.Op == token.NOT {
				g = guard{negation.X, !g.wanted}
			}
			guards = append(guards, g)
		}
	}
	return guards
}

// isTurnedOff reports whether constants keep an instruction from running, for the callers on a route.
func (r *reachable) isTurnedOff(instruction ssa.Instruction, via route) bool {
	fails := func(g guard) bool {
		origins := slices.DeleteFunc(r.originsOf(g.condition), func(o origin) bool { return !o.fits(via) })
		return len(origins) > 0 && !slices.ContainsFunc(origins, func(o origin) bool {
			literal, isConstant := o.value.(*ssa.Const)
			return !isConstant || literal.Value == nil || literal.Value.Kind() != constant.Bool || constant.BoolVal(literal.Value) == g.wanted
		})
	}
	return slices.ContainsFunc(guardsOf(instruction), fails) || r.isOnlyCalledWhereOff(instruction.Parent())
}

// isCallOff is isTurnedOff for any route. It says no while the indexes are not complete, and in a recursion.
func (r *reachable) isCallOff(site ssa.Instruction) bool {
	if isOff, isKnown := r.isOff[site]; isKnown || r.isOff == nil {
		return isOff
	}
	r.isOff[site] = false
	r.isOff[site] = r.isTurnedOff(site, route{})
	return r.isOff[site]
}

func (r *reachable) isOnlyCalledWhereOff(fn *ssa.Function) bool {
	if closure := r.closures[fn]; closure != nil {
		return r.isCallOff(closure)
	}
	sites := slices.DeleteFunc(slices.Clone(r.callers[fn]), func(call ssa.CallInstruction) bool {
		return isWrapper(call.Parent()) && len(r.callers[call.Parent()]) == 0
	})
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site ssa.CallInstruction) bool { return !r.isCallOff(site) })
}

// isForOtherKinds reports whether a type switch or assertion keeps one kind from an instruction.
func (r *reachable) isForOtherKinds(instruction ssa.Instruction, kind Resource) bool {
	return slices.ContainsFunc(guardsOf(instruction), func(g guard) bool {
		part, isPart := g.condition.(*ssa.Extract)
		if !isPart {
			return false
		}
		assertion, isAssertion := part.Tuple.(*ssa.TypeAssert)
		return isAssertion && (r.resourceOf(assertion.AssertedType) == unknown || (r.resourceOf(assertion.AssertedType) == kind) != g.wanted)
	})
}
