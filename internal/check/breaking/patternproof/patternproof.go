// Package patternproof looks for a string that some regular expressions match and others do not.
//
// diff uses it to show that a new pattern takes every string that the old one took: there must be no
// string that the old one matches and the new one does not. The search runs the automata of all
// patterns side by side, and gives up after a fixed number of steps.
package patternproof

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"unicode"
)

// Query describes a string. As on the server, a pattern may match anywhere in it.
type Query struct {
	Matches, Avoids []string
	// Shortest and Longest count characters.
	Shortest, Longest int64
}

// Verdict says whether there is such a string.
type Verdict int

// The verdicts.
const (
	None Verdict = iota
	Found
	// Undecided is for patterns that are too complex.
	Undecided
)

// maxSteps keeps the search under a second.
const maxSteps = 200_000

// Example runs the automata of all patterns side by side, shortest strings first.
func (q Query) Example() (string, Verdict) {
	var machines []machine
	for i, text := range slices.Concat(q.Avoids, q.Matches) {
		m, ok := compile(text)
		if !ok {
			return "", Undecided
		}
		m.mustAccept = i >= len(q.Avoids)
		machines = append(machines, m)
	}
	return search(machines, q.Shortest, q.Longest)
}

// prefix is a string, with the instructions at which it leaves each machine.
type prefix struct {
	text    []rune
	threads [][]uint32
}

// search looks for a string that each machine accepts or refuses as it must.
// Strings that leave every machine in the same state have the same future, so
// only the first of them is extended.
func search(machines []machine, shortest, longest int64) (string, Verdict) {
	var start prefix
	for _, m := range machines {
		start.threads = append(start.threads, []uint32{uint32(m.Start)})
	}
	letters := alphabet(machines)
	seen := map[string]bool{}
	for queue := []prefix{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		length := int64(len(p.text))
		if length >= shortest && p.suits(machines) {
			return string(p.text), Found
		}
		if length >= longest {
			continue
		}
		for _, letter := range letters {
			threads := p.threadsAfter(letter, machines)
			// Up to the minimum, the length is part of the state.
			state := fmt.Sprint(threads, min(length+1, shortest))
			if seen[state] {
				continue
			}
			seen[state] = true
			if len(seen)*len(letters) > maxSteps {
				return "", Undecided
			}
			queue = append(queue, prefix{append(slices.Clone(p.text), letter), threads})
		}
	}
	return "", None
}

func (p prefix) suits(machines []machine) bool {
	for i, m := range machines {
		if m.accepts(p.threads[i], len(p.text) == 0) != m.mustAccept {
			return false
		}
	}
	return true
}

func (p prefix) threadsAfter(letter rune, machines []machine) [][]uint32 {
	threads := make([][]uint32, len(machines))
	for i, m := range machines {
		threads[i] = m.step(p.threads[i], letter, len(p.text) == 0)
	}
	return threads
}

// machine matches whole strings.
type machine struct {
	*syntax.Prog
	mustAccept bool
}

// compile allows for the server's search anywhere in a string. It declines word
// boundaries and line anchors.
func compile(pattern string) (machine, bool) {
	if _, err := syntax.Parse(pattern, syntax.Perl); err != nil {
		return machine{}, false
	}
	parsed, err := syntax.Parse(`(?s:.*)(?:`+pattern+`)(?s:.*)`, syntax.Perl)
	if err != nil {
		return machine{}, false
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return machine{}, false
	}
	return machine{Prog: program}, !slices.ContainsFunc(program.Inst, isInnerAnchor)
}

func isInnerAnchor(inst syntax.Inst) bool {
	const textAnchors = syntax.EmptyBeginText | syntax.EmptyEndText
	return inst.Op == syntax.InstEmptyWidth && syntax.EmptyOp(inst.Arg)&^textAnchors != 0
}

// closure returns the instructions that consume a letter or accept.
func (m machine) closure(threads []uint32, holds syntax.EmptyOp) []*syntax.Inst {
	var reached []*syntax.Inst
	visited := map[uint32]bool{}
	for pending := slices.Clone(threads); len(pending) > 0; pending = pending[1:] {
		if visited[pending[0]] {
			continue
		}
		visited[pending[0]] = true
		switch inst := &m.Inst[pending[0]]; inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			pending = append(pending, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop:
			pending = append(pending, inst.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(inst.Arg)&^holds == 0 {
				pending = append(pending, inst.Out)
			}
		case syntax.InstFail:
		default:
			reached = append(reached, inst)
		}
	}
	return reached
}

func anchors(atStart bool) syntax.EmptyOp {
	if atStart {
		return syntax.EmptyBeginText
	}
	return 0
}

func (m machine) accepts(threads []uint32, atStart bool) bool {
	reached := m.closure(threads, anchors(atStart)|syntax.EmptyEndText)
	return slices.ContainsFunc(reached, func(inst *syntax.Inst) bool { return inst.Op == syntax.InstMatch })
}

func (m machine) step(threads []uint32, letter rune, atStart bool) []uint32 {
	var next []uint32
	for _, inst := range m.closure(threads, anchors(atStart)) {
		if inst.Op != syntax.InstMatch && inst.MatchRune(letter) {
			next = append(next, inst.Out)
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}

// alphabet returns one letter for each class that the machines can tell apart,
// a readable one where the class has any.
func alphabet(machines []machine) []rune {
	candidates := []rune("a0A-._ ")
	var tests []*syntax.Inst
	for _, m := range machines {
		for i := range m.Inst {
			if inst := &m.Inst[i]; len(inst.Rune) > 0 {
				tests = append(tests, inst)
				for _, edge := range inst.Rune {
					otherCase := unicode.SimpleFold(edge)
					candidates = append(candidates, edge, edge+1, edge-1, otherCase, unicode.SimpleFold(otherCase))
				}
			}
		}
	}
	var letters []rune
	tried, classes := map[rune]bool{}, map[string]bool{}
	for _, letter := range candidates {
		if tried[letter] || letter < 0 || letter > unicode.MaxRune {
			continue
		}
		tried[letter] = true
		class := make([]byte, len(tests))
		for i, test := range tests {
			if test.MatchRune(letter) {
				class[i] = 1
			}
		}
		if !classes[string(class)] {
			classes[string(class)] = true
			letters = append(letters, letter)
		}
	}
	return letters
}
