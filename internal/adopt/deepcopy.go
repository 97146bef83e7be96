package adopt

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/internal/compare"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/gen"
)

const deepcopyFile = "zz_generated.deepcopy.go"

// findDeepcopy adds a step for each header that deepcopy files have. It passes over a
// file in a package without markers, which was copied with its types.
func (a *adoption) findDeepcopy() {
	byHeader := map[string][]*goFile{}
	for _, file := range a.found.goFiles {
		isDeepcopy := filepath.Base(file.path) == deepcopyFile && (file.isBy(controllerGen) || file.isBy(deepcopyGen))
		if p := a.sourceOf(file); isDeepcopy && p != nil && (p.isBroken || p.feeds(deepcopy.Generator)) {
			wording := compare.Wording(file.boilerplate())
			byHeader[wording] = append(byHeader[wording], file)
		}
	}
	for _, wording := range slices.Sorted(maps.Keys(byHeader)) {
		s := &step{name: "deepcopy", generators: []*gen.Generator{deepcopy.Generator}, settings: config.Values{}}
		for _, file := range byHeader[wording] {
			s.sources = append(s.sources, a.sourceOf(file))
			s.files = append(s.files, file.path)
		}
		a.setGoHeader(s, byHeader[wording])
		a.addStep(s)
	}
}

func (a *adoption) sourceOf(file *goFile) *source {
	return a.sourceWhere(func(p *source) bool { return p.Dir == filepath.Dir(file.path) })
}

// splitDeepcopy moves the packages that a trial blames into a step of their own, so
// that they do not hold back the rest. It returns both steps, or none.
func (a *adoption) splitDeepcopy(s *step) []*step {
	if !s.runs(deepcopy.Generator) || s.trial.isSafe() {
		return nil
	}
	blamed := s.with(nil)
	isBlamed := func(p *source) bool { return s.trial.blames(p.Dir) }
	blamed.sources = where(s.sources, func(p *source) bool { return isBlamed(p) })
	if len(blamed.sources) == 0 || len(blamed.sources) == len(s.sources) {
		return nil
	}
	s.sources = slices.DeleteFunc(s.sources, isBlamed)
	for _, part := range []*step{s, blamed} {
		part.files = nil
		for _, p := range part.sources {
			part.files = append(part.files, filepath.Join(p.Dir, deepcopyFile))
		}
	}
	a.addStep(blamed)
	return []*step{s, blamed}
}
