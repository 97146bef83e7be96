package adopt

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/crd"
)

// releaseNumber in a path marks a copy that is to stay as it was released.
var releaseNumber = regexp.MustCompile(`[0-9]+\.[0-9]+|(^|/)releases?/`)

// leaveCopies takes out each step whose CRDs all come out at least as well in other
// steps, and one of them better. Such files are edited copies or older releases.
func (a *adoption) leaveCopies() {
	var copies []*step
	steps := a.crdSteps()
	for _, s := range steps {
		hasOwn, hasWorse := false, false
		for _, name := range a.crdNames(s) {
			best := math.MaxInt
			for _, other := range steps {
				if other != s && slices.Contains(a.crdNames(other), name) {
					best = min(best, other.trial.distanceOf(name))
				}
			}
			hasOwn = hasOwn || s.trial.distanceOf(name) < best
			hasWorse = hasWorse || s.trial.distanceOf(name) > best || releaseNumber.MatchString(a.relative(s.files[0]))
		}
		if hasWorse && !hasOwn {
			copies = append(copies, s)
		}
	}
	for _, s := range copies {
		s.fate = leftAlone
		a.leaveUncovered("copies of CRDs that were edited, or are older", s.files...)
	}
}

// noteCopies doubts each step whose CRDs an earlier step has too. The files cannot show whether they are meant to follow the types.
func (a *adoption) noteCopies() {
	steps := where(a.stepsThatAre(taken), func(s *step) bool { return s.runs(crd.Generator) })
	for i, s := range steps {
		hasAll := func(other *step) bool {
			return sets.New(a.crdNames(other)...).HasAll(a.crdNames(s)...) && slices.ContainsFunc(s.sources, other.has)
		}
		if first := slices.IndexFunc(steps[:i], hasAll); first >= 0 {
			a.notes = append(a.notes, fmt.Sprintf("%s has CRDs that %s has too, and target %s keeps it up to date. "+
				"If it is a released copy that must stay as it is, delete that target.", a.relative(s.place), a.relative(steps[first].place), s.name))
		}
	}
}
