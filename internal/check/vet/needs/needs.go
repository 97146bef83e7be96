// Package needs works out which permissions a program's code asks the API server for.
//
// It reads the SSA form of the module's own functions, and of the dependencies that work with controller-runtime's
// client. reachable.go finds the functions that the program can reach. Each call there that talks to the
// server is then read by runtime.go, clientgo.go or implicit.go. They ask two questions of it:
//
//   - Which kind is the object? kinds.go answers.
//   - Which client is it: a manager's with a cache, a direct one, or one for another cluster? clients.go answers.
//
// Both follow a value back to where it was made, with origins.go and writes.go. An answer can be certain, possible or unknown.
// Only a certain need is ever reported as missing. A possible or unknown one still keeps a grant from being called unused.
package needs

import (
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// Any stands for a group, resource or verb that the code does not name.
const Any = "*"

// Resource is a resource in an RBAC rule, such as deployments/status in the group apps.
type Resource struct {
	Group, Name string
	// IsGuess says that nothing states the kind's plural.
	IsGuess bool
}

func (r Resource) below(subresource string) Resource {
	if subresource != "" {
		r.Name += "/" + subresource
	}
	return r
}

var unknown = Resource{Group: Any, Name: Any}

// Need is what one call asks of one resource.
type Need struct {
	Resource
	// Verbs are those without which the call fails. With Otherwise, either of the two lists is enough.
	Verbs, Otherwise []string
	// Uses holds all verbs that the call may use.
	Uses []string
	// Reason completes "the call needs these verbs, …". It may be empty.
	Reason string
}

// Call is a call that talks to the server.
type Call struct {
	// Pos is in the module. For a call in a dependency, it is where the module leads there, and Inside is the call itself.
	Pos, Inside token.Position
	Name        string
	Needs       []Need
	// Doubt says why the call is not resolved, or is empty.
	Doubt string
}

func must(r Resource, verbs ...string) Need { return Need{Resource: r, Verbs: verbs, Uses: verbs} }
func may(r Resource, verbs ...string) Need  { return Need{Resource: r, Uses: verbs} }

func (n Need) because(reason string) Need {
	n.Reason = reason
	return n
}

// onlyIf turns a need into a mere use, unless it is certain.
func (n Need) onlyIf(isCertain bool) Need {
	if !isCertain {
		n.Verbs, n.Otherwise = nil, nil
	}
	return n
}

// reading is the state while one instruction is read.
type reading struct {
	*reachable
	instruction ssa.Instruction
	Call
}

func (r *reading) add(needs ...Need) {
	for _, n := range needs {
		isSame := func(other Need) bool {
			return other.Resource == n.Resource && slices.Equal(other.Verbs, n.Verbs) && slices.Equal(other.Uses, n.Uses)
		}
		if !slices.ContainsFunc(r.Needs, isSame) {
			r.Needs = append(r.Needs, n)
		}
	}
}

// Calls returns the calls that some functions can reach, in a fixed order.
func (p *Program) Calls(entries []*ssa.Function) []Call {
	code := p.reach(entries)
	var calls []Call
	for _, fn := range code.functions {
		if isWrapper(fn) {
			continue
		}
		for instruction := range instructionsOf(fn) {
			r := &reading{reachable: code, instruction: instruction}
			switch instruction := instruction.(type) {
			case ssa.CallInstruction:
				r.readCall(instruction)
			case *ssa.Store:
				r.readStore(instruction)
			}
			if len(r.Needs) > 0 {
				r.finish()
				calls = append(calls, r.Call)
			}
		}
	}
	return code.settle(calls)
}

// finish sets the call's position. It also turns the needs of a call in a dependency into mere uses, since an option
// that is not followed may turn the call off.
func (r *reading) finish() {
	entry := r.entryTo(r.instruction)
	if r.Pos = r.position(entry); entry != r.instruction {
		r.Inside, r.Name = r.position(r.instruction), r.Name+" in "+r.instruction.Parent().String()
	}
	isCertain := entry == r.instruction && !r.isCallOff(r.instruction)
	for i, n := range r.Needs {
		// Every account may ask about itself.
		r.Needs[i] = n.onlyIf(isCertain && !strings.HasPrefix(n.Name, "selfsubject"))
	}
}

func (r *reading) readCall(instruction ssa.CallInstruction) {
	c, isForeign := r.foreignCall(instruction)
	if !isForeign {
		return
	}
	r.Name = c.name
	for _, read := range []func(call) bool{r.readRuntime, r.readImplicit, r.readClientGo} {
		if read(c) {
			return
		}
	}
	r.readHandover(c)
}
