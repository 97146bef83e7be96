package adopt

import (
	"reflect"
	"slices"
)

// joinAll returns one step that does the same as all the given ones, so that the config needs no targets. That is
// only for steps that read the same packages, as in kubebuilder's layout. For any others it returns nil.
func (a *adoption) joinAll(steps []*step) *step {
	joined := steps[0]
	for _, s := range steps[1:] {
		if !joined.admits(s) || !s.admits(joined) {
			return nil
		}
		joined = joined.with(s.settings)
		joined.generators = slices.Concat(joined.generators, s.generators)
		joined.sources = distinct(slices.Concat(joined.sources, s.sources))
	}
	patterns, excluded := a.patternsFor(joined)
	isNarrower := func(s *step) bool {
		_, own := a.patternsFor(s)
		return !slices.Equal(own, excluded)
	}
	isWholeModule := func(pattern string) bool {
		return slices.ContainsFunc(a.root.Everything(), func(whole string) bool { return a.patternOf(whole) == pattern })
	}
	if len(steps) > 1 && (slices.ContainsFunc(steps, isNarrower) || len(where(patterns, isWholeModule)) < len(patterns)) {
		return nil
	}
	return joined
}

// admits reports whether the step's output stays the same with another's packages and settings.
func (s *step) admits(other *step) bool {
	for key, value := range other.settings {
		if own, isSet := s.settings[key]; isSet && !reflect.DeepEqual(own, value) {
			return false
		}
	}
	addsOutput := func(p *source) bool { return !s.has(p) && s.isFedBy(p) }
	clashes := slices.ContainsFunc(other.generators, s.runs) || s.hasClients() && other.hasClients()
	// What a named package would add is not known.
	return len(other.named) == 0 && !clashes && !slices.ContainsFunc(other.sources, addsOutput)
}
