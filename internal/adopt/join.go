package adopt

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
)

// join returns steps that do the same as the given ones, and are as few as can be.
func (a *adoption) join(steps []*step) []*step {
	var joined []*step
	for _, s := range steps {
		i := slices.IndexFunc(joined, func(other *step) bool { return other.admits(s) && s.admits(other) })
		if i < 0 {
			joined = append(joined, s)
			continue
		}
		both := joined[i].with(s.settings)
		both.generators = slices.Concat(both.generators, s.generators)
		both.sources = distinct(slices.Concat(both.sources, s.sources))
		both.name = a.nameOfJoined(both, joined)
		joined[i] = both
	}
	return joined
}

// nameOfJoined calls a step after the folder that its packages share.
func (a *adoption) nameOfJoined(s *step, all []*step) string {
	shared := s.sources[0].Dir
	for _, p := range s.sources {
		shared = commonAncestor(shared, p.Dir)
	}
	if len(s.sources) == 1 && shared != a.root.Dir {
		shared = filepath.Dir(shared) // the group's folder, and not the version's
	}
	name := strings.TrimSuffix(a.nameFor("main", shared), "-main")
	if slices.ContainsFunc(slices.Concat(all, a.steps), func(other *step) bool { return other.name == name }) {
		return s.name
	}
	return name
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
