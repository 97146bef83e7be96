package adopt

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/conversion"
	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/generators/defaulter"
	"github.com/crdsmith/crdsmith/generators/register"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// besideKind is a file that is generated into each API package.
type besideKind struct {
	generator *gen.Generator
	file      string
	tools     []string
	// peersKey is the setting that names more packages with functions for it to call. The file of
	// such a kind depends on the other packages of its step.
	peersKey string
}

var besideKinds = []besideKind{
	{deepcopy.Generator, "zz_generated.deepcopy.go", []string{controllerGen, deepcopyGen}, ""},
	{register.Generator, model.RegisterFile, []string{registerGen}, ""},
	{defaulter.Generator, "zz_generated.defaults.go", []string{defaulterGen}, "defaulter-peers"},
	{conversion.Generator, "zz_generated.conversion.go", []string{conversionGen}, "conversion-peers"},
}

// findBesideTypes adds a step for each header that the files of one kind have. It passes over
// a file in a package without markers, which was copied with its types.
func (a *adoption) findBesideTypes(kind besideKind) {
	byHeader := map[string][]*goFile{}
	for _, file := range a.found.goFiles {
		isOfKind := filepath.Base(file.path) == kind.file && slices.ContainsFunc(kind.tools, file.isBy)
		if p := a.sourceOf(file); isOfKind && p != nil && (p.isBroken || p.feeds(kind.generator)) {
			wording := compare.Wording(file.boilerplate())
			byHeader[wording] = append(byHeader[wording], file)
		}
	}
	for _, wording := range slices.Sorted(maps.Keys(byHeader)) {
		files := byHeader[wording]
		s := &step{name: kind.generator.Name, generators: []*gen.Generator{kind.generator}, settings: config.Values{}}
		for _, file := range files {
			s.sources = append(s.sources, a.sourceOf(file))
			s.files = append(s.files, file.path)
		}
		a.setGoHeader(s, files)
		if kind.peersKey != "" {
			s.setPeers(kind.peersKey, files)
		}
		a.addStep(s)
	}
}

func (a *adoption) sourceOf(file *goFile) *source {
	return a.sourceWhere(func(p *source) bool { return p.Dir == filepath.Dir(file.path) })
}

// splitBlamed moves the packages that a trial blames into a step of their own, so
// that they do not hold back the rest. It returns both steps, or none.
func (a *adoption) splitBlamed(s *step) []*step {
	canSplit := func(kind besideKind) bool { return s.runs(kind.generator) && kind.peersKey == "" }
	kind := slices.IndexFunc(besideKinds, canSplit)
	if kind < 0 || s.trial.isSafe() {
		return nil
	}
	blamed := s.with(nil)
	isBlamed := func(p *source) bool { return s.trial.blames(p.Dir) }
	blamed.sources = where(s.sources, isBlamed)
	if len(blamed.sources) == 0 || len(blamed.sources) == len(s.sources) {
		return nil
	}
	s.sources = slices.DeleteFunc(s.sources, isBlamed)
	for _, part := range []*step{s, blamed} {
		part.files = nil
		for _, p := range part.sources {
			part.files = append(part.files, filepath.Join(p.Dir, besideKinds[kind].file))
		}
	}
	a.addStep(blamed)
	return []*step{s, blamed}
}
