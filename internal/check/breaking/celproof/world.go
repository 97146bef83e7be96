package celproof

import "math"

// world holds the answers that one run of the rules has been given.
type world struct {
	*library
	// choices starts as the answers to give again, and grows with each new question.
	choices []choice
	asked   int
	// stepsLeft ends the run, and with it the proof, at zero.
	stepsLeft int

	answers map[string]int
	spans   map[string]span
	// texts holds the strings whose value an answer has settled.
	texts       map[string]constant
	tested      map[string]testedString
	collections map[string]*collection
	labels      []string
	// validated holds the places that have been read, whose old rules can be relied on.
	validated []*location
	isRead    map[string]bool

	// isImpossible says that the answers contradict each other or the old schema.
	isImpossible bool
	// readsChangedField says that the new rule sees another value than the old ones did.
	readsChangedField bool
}

type choice struct{ taken, of int }

func newWorld(l *library, choices []choice) *world {
	return &world{
		library:     l,
		choices:     choices,
		answers:     map[string]int{},
		spans:       map[string]span{},
		texts:       map[string]constant{},
		tested:      map[string]testedString{},
		collections: map[string]*collection{},
		isRead:      map[string]bool{},
	}
}

// nextChoices counts up as an odometer does, and returns nil after the last world.
func nextChoices(choices []choice) []choice {
	for last := len(choices) - 1; last >= 0; last-- {
		if choices[last].taken+1 < choices[last].of {
			choices[last].taken++
			return choices[:last+1]
		}
	}
	return nil
}

// choose answers a question with a number below count, and with the same one each time.
func (w *world) choose(question string, count int) int {
	if answer, isAnswered := w.answers[question]; isAnswered || w.isImpossible {
		return answer
	}
	if w.asked == len(w.choices) {
		w.choices = append(w.choices, choice{of: count})
	}
	w.answers[question] = w.choices[w.asked].taken
	w.asked++
	return w.answers[question]
}

func (w *world) decide(question string) bool { return w.choose(question, 2) == 1 }

func (w *world) require(fact bool) { w.isImpossible = w.isImpossible || !fact }

// span is the range of an integer, with both ends.
type span struct{ least, most int64 }

var (
	anyInteger = span{math.MinInt64, math.MaxInt64}
	anySize    = span{0, math.MaxInt64}
)

func (w *world) spanOf(integer *symbol) span {
	if narrowed, isNarrowed := w.spans[integer.name]; isNarrowed {
		return narrowed
	}
	return integer.span
}

// isAtMost narrows the integer's span to the side that it answers with.
func (w *world) isAtMost(integer *symbol, limit int64) bool {
	known := w.spanOf(integer)
	switch {
	case known.most <= limit:
		return true
	case known.least > limit:
		return false
	case w.decide(callName("<=", integer, integerOf(limit))):
		w.spans[integer.name] = span{known.least, limit}
		return true
	}
	w.spans[integer.name] = span{limit + 1, known.most}
	return false
}

func (w *world) isBelow(integer *symbol, limit int64) bool {
	return limit > math.MinInt64 && w.isAtMost(integer, limit-1)
}
