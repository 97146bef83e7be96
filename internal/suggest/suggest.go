// Package suggest finds the name that a user most likely meant.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestCompared bounds the quadratic edit distance on pasted junk.
const longestCompared = 200

// Nearest returns the candidate closest to name, ignoring letter case, and its
// edit distance. Ties go to the earlier candidate.
func Nearest(name string, candidates []string) (nearest string, distance int) {
	name = strings.ToLower(name[:min(len(name), longestCompared)])
	distance = longestCompared
	for _, candidate := range candidates {
		if d := levenshtein.ComputeDistance(name, strings.ToLower(candidate)); d < distance {
			nearest, distance = candidate, d
		}
	}
	return nearest, distance
}

// Hint ends a message about an unknown name: the likely one if there is one,
// and otherwise the choices.
func Hint(name string, candidates []string) string {
	nearest, distance := Nearest(name, candidates)
	switch {
	case len(candidates) == 0:
		return "there are none to choose from"
	case distance <= max(2, len(name)/2) || len(candidates) > 12:
		return "did you mean " + nearest + "?"
	}
	return "use one of " + strings.Join(candidates, ", ")
}
