package load

import (
	"context"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// resolver turns the patterns of one request into a Scope.
type resolver struct {
	*Scope
	request Request
	queries []query
	walk    *walk
	// named holds the packages that the request's Needs name, by the folder to run the go command in.
	named map[string][]string
}

func newResolvers(requests []Request) []*resolver {
	var all []*resolver
	sniffed := map[string]bool{}
	for _, request := range requests {
		for _, path := range request.Derived {
			sniffed[path] = false
		}
		r := &resolver{
			Scope:   &Scope{module: request.Module, matches: map[string]*match{}, dropped: map[string]*match{}},
			request: request,
			walk:    newWalk(request, sniffed),
		}
		r.addPatterns(request.Patterns, requestedList)
		r.addPatterns(request.Whole, wholeList)
		r.addPatterns(request.Excluded, excludedList)
		all = append(all, r)
	}
	return all
}

// resolve answers all requests with the same go commands.
func resolve(ctx context.Context, requests []Request) ([]*resolver, error) {
	all := newResolvers(requests)
	for _, r := range all {
		r.queries = slices.DeleteFunc(r.queries, r.matchesItself)
	}
	if err := find(ctx, all, nil); err != nil {
		return nil, err
	}
	if err := findConstrained(ctx, all); err != nil {
		return nil, err
	}
	for _, r := range all {
		r.finish()
	}
	return all, nil
}

// Match returns the import paths that a request asks for, by the folder of the module
// in which the go command finds them, and those packages' folders.
func Match(ctx context.Context, request Request) (byModule map[string][]string, folders map[string]bool, err error) {
	r := newResolvers([]Request{request})[0]
	if err := find(ctx, []*resolver{r}, nil); err != nil {
		return nil, nil, err
	}
	r.dropUnwanted()
	byModule, folders = map[string][]string{}, map[string]bool{}
	for _, importPath := range slices.Sorted(maps.Keys(r.matches)) {
		m := r.matches[importPath]
		byModule[m.moduleDir] = append(byModule[m.moduleDir], importPath)
		folders[m.dir] = true
	}
	return byModule, folders, nil
}

// matchesItself answers a query without the go command, and reports whether it could. It can for the plain import
// path of a required module's package, which has no wildcard to expand. The package's folder would matter only if
// the package were the user's, and for that the project needs a second module.
func (r *resolver) matchesItself(q query) bool {
	_, isOwn := r.module.DirOf(q.pattern)
	mayBeOwn := isOwn || !r.walk.descended[r.module.Dir] || r.walk.hasMetModule || r.request.OwnsAllRoots
	isPlain := q.fit() == byName && module.CheckImportPath(q.pattern) == nil
	if mayBeOwn || !isPlain || r.module.Lines[r.module.provider(q.pattern)] == 0 {
		return false
	}
	r.record(q, []found{{ImportPath: q.pattern, Match: []string{q.pattern}}})
	return true
}

func (r *resolver) finish() {
	matched := r.dirs()
	r.dropUnwanted()
	for _, m := range r.matches {
		// A dependency is not looked through first, since it was asked for on purpose.
		if (Module{Dir: m.moduleDir}).Owns(m.dir) && !isInModuleCache(m.dir) {
			r.walk.visit(m.dir, false)
		}
	}
	isDropped := map[string]bool{}
	for _, m := range r.dropped {
		isDropped[m.dir] = true
	}
	r.Generated = slices.Sorted(maps.Keys(r.walk.generated))
	r.Generated = slices.DeleteFunc(r.Generated, func(path string) bool { return isDropped[filepath.Dir(path)] })
	r.skipped = r.walk.linksWithAPIs(matched)
	r.named = r.companions()
}

func (r *resolver) dropUnwanted() {
	r.inWhole = map[string]bool{}
	neededMarker := markerLine(r.request.WholeIsOnlyFor)
	for importPath, m := range r.matches {
		r.inWhole[importPath] = !m.isExcluded && (m.whole != notAtAll || len(r.request.Whole) == 0)
		if r.request.WholeIsOnlyFor != nil {
			m.whole = notAtAll
			// A dependency has no folder yet, but was listed on purpose.
			if r.inWhole[importPath] && (m.dir == "" || len(matchesIn(m.dir, neededMarker)) > 0) {
				r.request.Recorded = sets.List(sets.New(r.request.Recorded...).Insert(importPath))
			}
		}
		isOutside := m.whole == notAtAll && (r.request.KeepsToWhole || m.requested == notAtAll)
		if m.isExcluded || isOutside {
			r.dropped[importPath] = m
			delete(r.matches, importPath)
			r.wholeModule = false
		}
	}
}

func (r *resolver) addPatterns(patterns []string, in list) {
	for _, pattern := range patterns {
		if filepath.IsAbs(pattern) {
			r.addFolder(pattern, in)
			continue
		}
		if dir, isOwn := r.module.DirOf(pattern); isOwn && strings.Contains(pattern, "...") {
			// The two forms differ only in a workspace, and this one names a folder to walk.
			r.noteTree(literalPrefix(dir), dir, in)
		}
		r.queries = append(r.queries, query{r.module.requiringDir(pattern), pattern, in})
	}
}

// addFolder moves a pattern to the module that its folder is in, which need not be
// the working one.
func (r *resolver) addFolder(pattern string, in list) {
	if disk.IsFile(pattern) {
		pattern = filepath.Dir(pattern)
	}
	dir := literalPrefix(pattern)
	if !disk.IsFolder(dir) && in == excludedList {
		r.IdleExclusions = append(r.IdleExclusions, pattern)
		return
	}
	if !disk.IsFolder(dir) {
		r.refuse(in, "there is no folder %s; name a package such as ./api/v1 or ./api/...",
			diag.Relative(r.module.Dir, dir))
		return
	}
	if in == excludedList && dir == pattern && !hasSources(dir) {
		r.IdleExclusions = append(r.IdleExclusions, pattern)
	}
	root := ModuleRoot(dir)
	var nested []string
	if dir != pattern {
		r.noteTree(dir, pattern, in)
		nested = r.modulesEnteredFrom(dir, root, in)
	}
	for _, moduleDir := range nested {
		r.queries = append(r.queries, query{moduleDir, "./...", in})
	}
	if root != "" {
		relative, _ := filepath.Rel(root, pattern)
		r.queries = append(r.queries, query{root, relativePattern(relative), in})
	} else if len(nested) == 0 {
		r.refuse(in, "%s is not in a Go module; create one with go mod init", dir)
	}
}

func hasSources(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return IsSource(entry.Name()) })
}

// modulesEnteredFrom returns the modules that a wildcard below dir matches as well.
// For the go command there are none. But an exclusion should not miss any, and
// outside a module the wildcard can mean nothing else.
func (r *resolver) modulesEnteredFrom(dir, root string, in list) []string {
	if r.request.EntersModules {
		return r.walk.modulesUnder(dir)
	}
	var entered []string
	for _, member := range r.module.Members {
		isBelow := member.Dir != dir && Within(dir, member.Dir)
		if isBelow && (root == "" || in == excludedList) {
			entered = append(entered, member.Dir)
			r.noteTree(member.Dir, filepath.Join(member.Dir, "..."), in)
		}
	}
	return entered
}

func (r *resolver) noteTree(dir, pattern string, in list) {
	if in == excludedList {
		return
	}
	r.walk.visit(dir, true)
	// With members, no one pattern sees every use of a type.
	isAll := pattern == filepath.Join(dir, "...") && Within(dir, r.module.Dir) && len(r.module.Members) == 0
	r.wholeModule = r.wholeModule || in == requestedList && isAll
}

// refuse reports a mistake in a pattern. A partial run reports only those in the requested patterns, and leaves
// the mistakes in the stored patterns to the whole run.
func (r *resolver) refuse(in list, format string, args ...any) {
	if in == requestedList || len(r.request.Whole) == 0 {
		r.request.Report.Addf(diag.BadPackage, token.Position{}, format, args...)
	}
}
