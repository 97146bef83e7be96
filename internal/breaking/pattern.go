package breaking

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"unicode"
)

type verdict int

const (
	refusesNothingNew verdict = iota
	refusesMore
	undecided
)

// maxSteps keeps the search under a second.
const maxSteps = 200_000

// refusedBy looks for a string that the constraints allow and pattern does not,
// by running all their automata side by side, shortest strings first.
func (c constraints) refusedBy(pattern string) (string, verdict) {
	if values := c.enumStrings(); len(values) > 0 {
		for _, value := range values {
			if matches, err := regexp.MatchString(pattern, value); err != nil || !matches {
				return value, refusesMore
			}
		}
		return "", refusesNothingNew
	}
	var machines []machine
	for _, text := range append([]string{pattern}, c.patterns...) {
		m, ok := compile(text)
		if !ok {
			return "", undecided
		}
		machines = append(machines, m)
	}
	shortest, longest := int(c.bounds["minLength"].limit), unicode.MaxRune
	if b, bounded := c.bounds["maxLength"]; bounded {
		longest = rune(min(-b.limit, unicode.MaxRune))
	}
	return search(machines, shortest, int(longest))
}

func search(machines []machine, shortest, longest int) (string, verdict) {
	type state struct {
		text    []rune
		threads [][]uint32
	}
	start := state{threads: make([][]uint32, len(machines))}
	for i, m := range machines {
		start.threads[i] = []uint32{uint32(m.Start)}
	}
	letters, seen := alphabet(machines), map[string]bool{}
	for queue := []state{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		isWitness := len(s.text) >= shortest
		for i, m := range machines {
			isWitness = isWitness && m.accepts(s.threads[i], len(s.text) == 0) == (i > 0)
		}
		if isWitness {
			return string(s.text), refusesMore
		}
		for _, letter := range letters {
			next := state{threads: make([][]uint32, len(machines))}
			for i, m := range machines {
				next.threads[i] = m.step(s.threads[i], letter, len(s.text) == 0)
			}
			if key := fmt.Sprint(next.threads, min(len(s.text)+1, shortest)); !seen[key] && len(s.text) < longest {
				if seen[key] = true; len(seen)*len(letters) > maxSteps {
					return "", undecided
				}
				next.text = append(slices.Clone(s.text), letter)
				queue = append(queue, next)
			}
		}
	}
	return "", refusesNothingNew
}

// machine matches whole strings.
type machine struct{ *syntax.Prog }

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
	return machine{program}, !slices.ContainsFunc(program.Inst, func(inst syntax.Inst) bool {
		return inst.Op == syntax.InstEmptyWidth && syntax.EmptyOp(inst.Arg)&^(syntax.EmptyBeginText|syntax.EmptyEndText) != 0
	})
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
	return slices.ContainsFunc(m.closure(threads, anchors(atStart)|syntax.EmptyEndText), func(inst *syntax.Inst) bool { return inst.Op == syntax.InstMatch })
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
					candidates = append(candidates, edge, edge+1, edge-1, unicode.SimpleFold(edge), unicode.SimpleFold(unicode.SimpleFold(edge)))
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
			classes[string(class)], letters = true, append(letters, letter)
		}
	}
	return letters
}
