package adopt

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators/applyconfig"
	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/fake"
	"github.com/crdsmith/crdsmith/generators/informer"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
)

// part is the tree of one of code-generator's tools.
type part struct {
	generator *gen.Generator
	// key is the setting that names dir.
	key, dir string
	files    []*goFile
	// apis holds the import paths of the packages that it was made from.
	apis []string
}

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

// findParts knows each tree by a file that lies a fixed number of levels below its top.
// The clientsets come first.
func (a *adoption) findParts() []*part {
	kinds := []struct {
		generator *gen.Generator
		key, tool string
		landmark  *regexp.Regexp
		// sign tells the parts of crdsmith's own code apart.
		sign string
	}{
		{clientset.Generator, "versioned-name", clientGen, regexp.MustCompile(`^(.*)/clientset\.go$`), "type Clientset struct"},
		{applyconfig.Generator, "applyconfig-name", applyGen, regexp.MustCompile(`^(.*)/utils\.go$`), "func ForKind("},
		{lister.Generator, "listers-name", listerGen, regexp.MustCompile(`^(.*)/[^/]+/[^/]+/[^/]+$`), "listers.New["},
		{informer.Generator, "informers-name", informerGen, regexp.MustCompile(`^(.*)/externalversions/factory\.go$`), ""},
	}
	var parts []*part
	for _, kind := range kinds {
		var dirs []string
		for _, file := range a.found.goFiles {
			match := kind.landmark.FindStringSubmatch(filepath.ToSlash(file.path))
			isOwn := file.tool == crdsmith && bytes.Contains(file.content, []byte(kind.sign))
			if match != nil && (file.tool == kind.tool || isOwn) {
				dirs = append(dirs, filepath.FromSlash(match[1]))
			}
		}
		for _, dir := range lock.Union(dirs) {
			p := &part{generator: kind.generator, key: kind.key, dir: dir}
			// The informers of internal versions are not crdsmith's to write.
			internal := filepath.Join(dir, "internalversion")
			for _, file := range a.found.goFiles {
				isOfInternal := load.Within(internal, file.path) || filepath.Base(filepath.Dir(file.path)) == "internalversion"
				if load.Within(dir, file.path) && file.isBy(kind.tool) && !isOfInternal {
					p.files = append(p.files, file)
				}
			}
			p.apis = a.apisOf(p)
			if len(p.apis) == 0 && len(p.files) > 0 {
				p.apis = a.likelyAPIs(p)
			}
			if len(p.apis) > 0 {
				parts = append(parts, p)
			}
		}
	}
	return parts
}

// apisOf reads the one file of a part that imports all its API packages. Listers have
// none such, but import nothing else.
func (a *adoption) apisOf(p *part) []string {
	indexes := []string{"scheme/register.go", "utils.go", "externalversions/generic.go"}
	var apis []string
	for _, file := range p.files {
		below, _ := filepath.Rel(p.dir, file.path)
		if p.generator != lister.Generator && !slices.Contains(indexes, filepath.ToSlash(below)) {
			continue
		}
		for _, importPath := range file.imports() {
			dir, isOwn := a.root.DirOf(importPath)
			domain, _, _ := strings.Cut(importPath, "/")
			isMachinery := strings.HasPrefix(importPath, "k8s.io/apimachinery/") || strings.HasPrefix(importPath, "k8s.io/client-go/")
			isGenerated := isOwn && (load.Within(p.dir, dir) || filepath.Base(filepath.Dir(dir)) == "internal" && a.sourceAt(importPath) == nil)
			if (isOwn || strings.Contains(domain, ".")) && !isMachinery && !isGenerated {
				apis = append(apis, importPath)
			}
		}
	}
	return lock.Union(apis)
}

// likelyAPIs is for a tree that is not all there. The trial shows what comes of it.
func (a *adoption) likelyAPIs(p *part) []string {
	var apis []string
	for _, api := range a.sourcesWhere(func(api *source) bool { return api.feeds(p.generator) }) {
		apis = append(apis, api.Path)
	}
	return apis
}

func (a *adoption) sourceAt(importPath string) *source {
	return a.sourceWhere(func(p *source) bool { return p.Path == importPath })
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
	s := &step{name: a.nameFor("clients", top), settings: config.Values{"client-dir": a.relative(top)}}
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
