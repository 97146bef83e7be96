package load

import (
	"cmp"
	"context"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
)

// Scope is what a run's package patterns match, as the go command sees it.
type Scope struct {
	// Generated are the files named as Request.Outputs, in and around those packages.
	Generated []string

	module      Module
	wholeModule bool
	// matches holds the packages by import path.
	matches map[string]*match
	skipped []Skipped
}

// match is one package that a pattern matches.
type match struct {
	// moduleDir is where the go command finds it.
	moduleDir, dir string
	// requested and whole say how it matches those two lists of patterns.
	requested, whole fit
}

// fit says how well the best of some patterns matches a package.
type fit int

const (
	notAtAll fit = iota
	byWildcard
	byName
)

// WholeModule reports whether every package of the module was requested.
func (s *Scope) WholeModule() bool { return s.wholeModule }

// Includes reports whether any pattern matches a package, with or without markers.
func (s *Scope) Includes(importPath string) bool { return s.matches[importPath] != nil }

// Requests reports whether the requested patterns match a package.
func (s *Scope) Requests(importPath string) bool {
	return s.Includes(importPath) && s.matches[importPath].requested != notAtAll
}

// Names reports whether a pattern without a wildcard matches a package, among the
// requested ones and among those of a whole run.
func (s *Scope) Names(importPath string) (requested, whole bool) {
	m := cmp.Or(s.matches[importPath], &match{})
	return m.requested == byName, m.whole == byName
}

// query is a pattern as the go command takes it in one module.
type query struct {
	moduleDir, pattern string
	isRequested        bool
}

func (q query) fit() fit {
	if strings.Contains(q.pattern, "...") {
		return byWildcard
	}
	return byName
}

// resolver turns patterns into a Scope.
type resolver struct {
	*Scope
	request Request
	report  *diag.List
	queries []query
	walk    *walk
}

func resolve(ctx context.Context, request Request, report *diag.List) (*resolver, error) {
	r := &resolver{
		Scope:   &Scope{module: request.Module, matches: map[string]*match{}},
		request: request,
		report:  report,
		walk:    newWalk(request),
	}
	for _, pattern := range request.Patterns {
		r.addPattern(pattern, true)
	}
	for _, pattern := range request.Whole {
		r.addPattern(pattern, false)
	}
	if err := r.find(ctx, nil); err != nil {
		return nil, err
	}
	if err := r.findExcluded(ctx); err != nil {
		return nil, err
	}
	for _, m := range r.matches {
		// A dependency is not looked through first, since it was asked for on purpose.
		if (Module{Dir: m.moduleDir}).Owns(m.dir) && !isInModuleCache(m.dir) {
			r.walk.visit(m.dir, false)
		}
	}
	r.Generated = slices.Sorted(maps.Keys(r.walk.generated))
	r.skipped = r.walk.linksWithAPIs(r.dirs())
	return r, nil
}

// addPattern moves a folder's pattern to the module that the folder is in, which
// need not be the working one.
func (r *resolver) addPattern(pattern string, isRequested bool) {
	if dir, isOwn := r.module.DirOf(pattern); isOwn && strings.Contains(pattern, "...") {
		// The two forms differ only in a workspace, and this one names a folder to walk.
		r.noteTree(literalPrefix(dir), dir, isRequested)
	}
	if !filepath.IsAbs(pattern) {
		r.queries = append(r.queries, query{r.module.Dir, pattern, isRequested})
		return
	}
	if isFile(pattern) {
		pattern = filepath.Dir(pattern)
	}
	dir := literalPrefix(pattern)
	if !isDir(dir) {
		r.refuse(isRequested, "there is no folder %s; name a package such as ./api/v1 or ./api/...",
			diag.Relative(r.module.Dir, dir))
		return
	}
	if dir != pattern {
		r.noteTree(dir, pattern, isRequested)
	}

	var nested []string
	if r.request.AsControllerGen && dir != pattern {
		nested = r.walk.modulesUnder(dir)
	}
	for _, root := range nested {
		r.queries = append(r.queries, query{root, "./...", isRequested})
	}
	root := moduleRoot(dir)
	if root != "" {
		relative, _ := filepath.Rel(root, pattern)
		r.queries = append(r.queries, query{root, relativePattern(relative), isRequested})
	} else if len(nested) == 0 {
		r.refuse(isRequested, "%s is not in a Go module; create one with go mod init", dir)
	}
}

func (r *resolver) noteTree(dir, pattern string, isRequested bool) {
	r.walk.visit(dir, true)
	if isRequested && pattern == filepath.Join(dir, "...") && Within(dir, r.module.Dir) {
		r.wholeModule = true
	}
}

// refuse leaves a mistake in the other patterns to the whole run.
func (r *resolver) refuse(isRequested bool, format string, args ...any) {
	if isRequested {
		r.report.Addf(diag.BadPackage, token.Position{}, format, args...)
	}
}

// literalPrefix returns the folder above a pattern's first wildcard, or the
// pattern if it has none. Dots in the name of a folder that exists are no wildcard.
func literalPrefix(pattern string) string {
	prefix := pattern
	for path := pattern; path != filepath.Dir(path); path = filepath.Dir(path) {
		name := filepath.Base(path)
		// Windows takes the bare wildcard for the folder that it is in.
		if name == "..." || strings.Contains(name, "...") && !isDir(path) {
			prefix = filepath.Dir(path)
		}
	}
	return prefix
}

func relativePattern(relative string) string {
	if relative == "." {
		return relative
	}
	return "./" + filepath.ToSlash(relative)
}

func (s *Scope) dirs() map[string]bool {
	dirs := map[string]bool{}
	for _, m := range s.matches {
		dirs[m.dir] = true
	}
	return dirs
}
