package breaking

import (
	"math"
	"regexp"

	"github.com/crdsmith/crdsmith/internal/check/breaking/patternproof"
)

var patternTightened = rule{
	Rule: change("pattern-tightened", breaksClients,
		"a pattern refuses a string that was valid, or is too complex to rule that out."),
	schema: func(at place, old, current side) { comparePatterns(at, old.demands, current.demands) },
}

func comparePatterns(at place, old, current constraints) {
	added, removed := without(current.patterns, old.patterns), without(old.patterns, current.patterns)
	isSafe := true
	for _, pattern := range added {
		example, verdict := old.refusedBy(pattern)
		switch verdict {
		case patternproof.Found:
			at.about(pattern).reportf("the pattern %s refuses %q, which was valid; keep the old pattern",
				pattern, example)
		case patternproof.Undecided:
			at.reportf("the pattern is now %s, which is too complex to compare and may refuse values that were valid; "+
				"check it", pattern)
		}
		isSafe = isSafe && verdict == patternproof.None
	}
	if isSafe && len(added)+len(removed) > 0 {
		at.safef("the pattern changed, and allows all that was valid")
	}
}

// refusedBy looks for a string that the constraints allow and pattern does not.
func (c constraints) refusedBy(pattern string) (string, patternproof.Verdict) {
	if values := c.enumStrings(); len(values) > 0 {
		for _, value := range values {
			if matches, err := regexp.MatchString(pattern, value); err != nil || !matches {
				return value, patternproof.Found
			}
		}
		return "", patternproof.None
	}
	query := patternproof.Query{Matches: c.patterns, Avoids: []string{pattern}, Longest: math.MaxInt32}
	query.Shortest = int64(c.bounds["minLength"].limit)
	if b, isBounded := c.bounds["maxLength"]; isBounded {
		query.Longest = int64(min(-b.limit, math.MaxInt32))
	}
	return query.Example()
}
