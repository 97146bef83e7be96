package celproof

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/google/cel-go/common/overloads"

	"github.com/crdsmith/crdsmith/internal/check/breaking/patternproof"
)

// patternOf returns the regular expression that a test of a string against a text amounts to.
func patternOf(function, text string) (pattern string, isValid bool) {
	switch function {
	case overloads.Contains:
		return regexp.QuoteMeta(text), true
	case overloads.StartsWith:
		return "^" + regexp.QuoteMeta(text), true
	case overloads.EndsWith:
		return regexp.QuoteMeta(text) + "$", true
	}
	_, err := regexp.Compile(text)
	return text, err == nil
}

// testedString is a string with the patterns that a world has said it matches, or does not.
type testedString struct {
	*symbol
	matches map[string]bool
}

func (w *world) matches(s *symbol, pattern string) bool {
	if w.tested[s.name].symbol == nil {
		w.tested[s.name] = testedString{s, map[string]bool{}}
	}
	isMatch := w.decide(fmt.Sprintf("%s matches %q", s.name, pattern))
	w.tested[s.name].matches[pattern] = isMatch
	return isMatch
}

// stepsPerSearch is what the search for a string counts as.
const stepsPerSearch = 1000

// requireStrings excludes a world in which no string could give the answers about it.
// That is slow, and so is left until all else has failed to exclude the world.
func (w *world) requireStrings() {
	for _, name := range slices.Sorted(maps.Keys(w.tested)) {
		if w.isImpossible {
			return
		}
		query := w.queryFor(w.tested[name])
		key := fmt.Sprintf("%#v", query)
		verdict, isKnown := w.searched[key]
		if !isKnown {
			_, verdict = query.Example()
			w.searched[key] = verdict
			w.stepsLeft -= stepsPerSearch
		}
		if verdict == patternproof.Undecided {
			return
		}
		w.require(verdict == patternproof.Found)
	}
}

func (w *world) queryFor(s testedString) patternproof.Query {
	length := w.spanOf(sizeOf(s.symbol))
	query := patternproof.Query{Shortest: length.least, Longest: length.most}
	if s.at != nil {
		for _, part := range withAllOf(s.at.old) {
			if part.Pattern != "" {
				query.Matches = append(query.Matches, part.Pattern)
			}
		}
	}
	for _, pattern := range slices.Sorted(maps.Keys(s.matches)) {
		if s.matches[pattern] {
			query.Matches = append(query.Matches, pattern)
		} else {
			query.Avoids = append(query.Avoids, pattern)
		}
	}
	return query
}
