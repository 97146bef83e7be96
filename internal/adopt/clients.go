package adopt

import (
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/fake"
	"github.com/crdsmith/crdsmith/internal/base/config"
)

// findClients adds a step for each clientset, with the apply configurations, listers
// and informers that go with it.
func (a *adoption) findClients() {
	var families [][]*part
	for _, p := range a.findParts() {
		var nearest *[]*part
		for i, family := range families {
			sharesAPI := slices.ContainsFunc(p.apis, func(api string) bool { return slices.Contains(family[0].apis, api) })
			hasItsLike := slices.ContainsFunc(family, func(other *part) bool { return other.generator == p.generator })
			isNearer := nearest == nil || nearness(p.dir, family[0].dir) > nearness(p.dir, (*nearest)[0].dir)
			if sharesAPI && !hasItsLike && isNearer {
				nearest = &families[i]
			}
		}
		if nearest == nil {
			families = append(families, []*part{p})
		} else {
			*nearest = append(*nearest, p)
		}
	}
	for _, family := range families {
		a.addClients(family)
	}
}

func (a *adoption) addClients(family []*part) {
	top := filepath.Dir(family[0].dir)
	// A clientset usually lies two levels down.
	if home := a.root.Holding(top); family[0].generator == clientset.Generator && len(family) == 1 && top != home.Dir {
		top = filepath.Dir(top)
	}
	for _, p := range family {
		top = commonAncestor(top, filepath.Dir(p.dir))
	}
	s := &step{output: "clients", place: top, settings: config.Values{"client-dir": a.relative(top)}}
	below := func(dir string) string {
		relative, _ := filepath.Rel(top, dir)
		return filepath.ToSlash(relative)
	}
	var files []*goFile
	for _, p := range family {
		s.generators = append(s.generators, p.generator)
		s.settings[p.key] = below(p.dir)
		if p.generator == clientset.Generator {
			s.settings["clientset-name"], s.settings[p.key] = below(filepath.Dir(p.dir)), filepath.Base(p.dir)
		}
		files = append(files, p.files...)
		a.addAPIs(s, p)
	}
	for _, file := range files {
		s.files = append(s.files, file.path)
		if filepath.Base(file.path) == "clientset_generated.go" {
			s.generators = append(s.generators, fake.Generator)
		}
	}
	a.setGoHeader(s, files)
	a.setClientOptions(s, files)
	a.addStep(s)
}

func (a *adoption) addAPIs(s *step, p *part) {
	for _, importPath := range p.apis {
		if own := a.sourceAt(importPath); own != nil && (own.isBroken || own.feeds(p.generator)) {
			s.sources = append(s.sources, own)
		} else {
			s.named = append(s.named, importPath)
		}
	}
}
