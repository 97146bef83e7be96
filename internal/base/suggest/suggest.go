// Package suggest finds the name that a user most likely meant.
//
// Messages about an unknown marker, key or field end with Hint. It names the nearest of the known
// words by edit distance, or lists them if none is near.
package suggest

import (
	"slices"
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

// Close returns the candidate that name is a slip for, or "". That is one within an
// edit for every three letters, one with the same letters, or one that only has
// another ending.
func Close(name string, candidates []string) string {
	nearest, distance := Nearest(name, candidates)
	isNear := distance <= max(1, len(name)/3) && distance < len(name)
	// Two edits at the start make another word, as include and exclude are.
	isNear = isNear && (distance <= 1 || strings.EqualFold(name[:1], nearest[:min(1, len(nearest))]))
	if isNear || distance == swapDistance && letters(name) == letters(nearest) {
		return nearest
	}
	lower := strings.ToLower(name)
	sameStart := slices.DeleteFunc(slices.Clone(candidates), func(candidate string) bool {
		other := strings.ToLower(candidate)
		shorter, longer := min(len(lower), len(other)), max(len(lower), len(other))
		stem := shorter - shorter/4
		return stem < shortestStem || 2*shorter < longer || lower[:stem] != other[:stem]
	})
	nearest, _ = Nearest(name, sameStart)
	return nearest
}

const (
	// swapDistance is the distance that two letters in the wrong order count for.
	swapDistance = 2
	shortestStem = 3
	mostListed   = 12
)

func letters(name string) string {
	return string(slices.Sorted(slices.Values([]rune(strings.ToLower(name)))))
}

// Hint ends a message about an unknown name: the likely one if there is one,
// and otherwise the choices.
func Hint(name string, candidates []string) string {
	switch likely := Close(name, candidates); {
	case len(candidates) == 0:
		return "there are none to choose from"
	case likely != "":
		return "did you mean " + likely + "?"
	case len(candidates) > mostListed:
		return "none has a similar name, so look it up or remove it"
	}
	return "use one of " + strings.Join(candidates, ", ")
}

// IsTypo reports whether a name is another but for its letter case, one edit, or two letters
// in the wrong order. Unlike Close, it is for names that need not be wrong at all.
func IsTypo(name, meant string) bool {
	_, distance := Nearest(name, []string{meant})
	return distance <= 1 || distance == swapDistance && letters(name) == letters(meant)
}
