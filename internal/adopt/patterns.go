package adopt

import (
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// mostExclusions is how many exclusions a step may have even if listing its packages would be shorter.
const mostExclusions = 2

// patternsFor returns the widest patterns that add nothing to a step's output, so that a
// package that is written later is picked up. Packages that no step has are excluded, if
// they are few.
func (a *adoption) patternsFor(s *step) (patterns, excluded []string) {
	unwanted := where(a.sources, func(p *source) bool { return !s.has(p) && (p.isBroken || s.isFedBy(p)) })
	isOthers := func(p *source) bool {
		return slices.ContainsFunc(a.steps, func(other *step) bool {
			return other.has(p) && slices.ContainsFunc(other.generators, s.runs)
		})
	}
	narrow := widest(s.sources, unwanted)
	wide := widest(s.sources, where(unwanted, isOthers))
	strays := widest(where(unwanted, func(p *source) bool { return matchesAny(wide, p) }), s.sources)
	isTooLong := len(strays) > max(mostExclusions, len(narrow))
	if a.takesNewMarkers(s) {
		wide, strays, isTooLong = a.modulesOf(s), a.exclusionsFor(s, unwanted), false
	}
	// An exclusion would also take out a named package, or a module below it.
	holdsWanted := func(stray folder) bool {
		return stray.isTree && slices.ContainsFunc(s.sources, func(p *source) bool { return load.Within(stray.dir, p.Dir) })
	}
	if isTooLong || len(s.named) > 0 || slices.ContainsFunc(strays, holdsWanted) {
		wide, strays = narrow, nil
	}
	for _, tree := range wide {
		patterns = append(patterns, a.patternOf(tree.pattern()))
	}
	for _, importPath := range s.named {
		if dir, isOwn := a.root.DirOf(importPath); isOwn {
			importPath = a.patternOf(dir)
		}
		patterns = append(patterns, importPath)
	}
	for _, tree := range strays {
		excluded = append(excluded, a.patternOf(tree.pattern()))
	}
	return sets.List(sets.New(patterns...)), sets.List(sets.New(excluded...))
}

// takesNewMarkers reports whether a step has the project's main role or webhooks. A missing CRD is soon
// noticed, but a missing rule is not. So such a step reads whole modules, and only leaves out what it must.
func (a *adoption) takesNewMarkers(s *step) bool {
	return slices.ContainsFunc([]*gen.Generator{rbac.Generator, webhook.Generator}, func(g *gen.Generator) bool {
		first := slices.IndexFunc(a.steps, func(other *step) bool { return other.runs(g) })
		return s.runs(g) && (len(s.generators) > 1 || a.steps[first].place == s.place)
	})
}

// modulesOf returns the root module, and those with a source of the step.
func (a *adoption) modulesOf(s *step) []folder {
	modules := widest(s.sources, nil)
	if root := (folder{a.root.Dir, a.root.Dir, true}); a.root.Path != "" && !slices.Contains(modules, root) {
		modules = append(modules, root)
	}
	return modules
}

// exclusionsFor leaves out the folders of the other steps of its kind, and any other unwanted package alone.
func (a *adoption) exclusionsFor(s *step, unwanted []*source) []folder {
	unwanted = where(unwanted, func(p *source) bool { return matchesAny(a.modulesOf(s), p) })
	var excluded []folder
	for _, other := range a.steps {
		if slices.ContainsFunc(other.generators, s.runs) {
			rest := where(a.sources, func(p *source) bool { return s.has(p) || !other.has(p) && other.isFedBy(p) })
			excluded = append(excluded, widest(where(unwanted, other.has), rest)...)
		}
	}
	for _, p := range unwanted {
		if !matchesAny(excluded, p) {
			excluded = append(excluded, folder{module: p.module, dir: p.Dir})
		}
	}
	return excluded
}

// folder is a package, or all of a module's in and below a folder.
type folder struct {
	module, dir string
	isTree      bool
}

func (f folder) pattern() string {
	if f.isTree {
		return filepath.Join(f.dir, "...")
	}
	return f.dir
}

func (f folder) matches(p *source) bool {
	return p.module == f.module && (p.Dir == f.dir || f.isTree && load.Within(f.dir, p.Dir))
}

func matchesAny(folders []folder, p *source) bool {
	return slices.ContainsFunc(folders, func(f folder) bool { return f.matches(p) })
}

// widest returns the largest folders that hold the wanted packages, and none of the others.
func widest(wanted, others []*source) []folder {
	var folders []folder
	for _, p := range wanted {
		best := folder{module: p.module, dir: p.Dir}
		for next := (folder{p.module, p.Dir, true}); !slices.ContainsFunc(others, next.matches); {
			best = next
			if next.dir == p.module {
				break
			}
			next.dir = filepath.Dir(next.dir)
		}
		if !slices.Contains(folders, best) {
			folders = append(folders, best)
		}
	}
	return folders
}

func (a *adoption) patternOf(dir string) string {
	return strings.TrimSuffix("./"+a.relative(dir), "/.")
}
