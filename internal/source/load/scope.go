package load

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// Scope is what a run's package patterns match, as the go command sees it.
type Scope struct {
	// Generated are the files named as Request.Outputs, in and around those packages.
	Generated []string

	// IdleExclusions are the patterns that exclude nothing, since they match no package.
	IdleExclusions []string

	module      Module
	wholeModule bool
	// matches holds the packages by import path.
	matches map[string]*match
	skipped []Skipped
	// inWhole holds the packages that a whole run would match.
	inWhole map[string]bool
	// dropped holds the packages that a pattern matches, and yet are left out.
	dropped map[string]*match
}

// match is one package that a pattern matches.
type match struct {
	// moduleDir is where the go command finds it.
	moduleDir, dir string
	// requested and whole say how it matches those two lists of patterns.
	requested, whole fit
	isExcluded       bool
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

// IsInWhole reports whether a whole run would match a package, whatever the command names.
func (s *Scope) IsInWhole(importPath string) bool { return s.inWhole[importPath] }

// Names reports whether a pattern without a wildcard matches a package, among the
// requested ones and among those of a whole run.
func (s *Scope) Names(importPath string) (requested, whole bool) {
	m := cmp.Or(s.matches[importPath], &match{})
	return m.requested == byName, m.whole == byName
}

// Declined returns the packages that the requested patterns match, and that are excluded or not the target's.
// named holds those that a pattern without a wildcard matches.
func (s *Scope) Declined() (named, others []string) {
	for _, importPath := range slices.Sorted(maps.Keys(s.dropped)) {
		switch s.dropped[importPath].requested {
		case byName:
			named = append(named, importPath)
		case byWildcard:
			others = append(others, importPath)
		case notAtAll:
		}
	}
	return named, others
}

// RequestsAny reports whether the requested patterns match any package.
func (s *Scope) RequestsAny() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(s.matches)), s.Requests)
}

// list is one of a request's lists of patterns.
type list int

const (
	requestedList list = iota
	wholeList
	excludedList
)

// query is a pattern as the go command takes it in one module.
type query struct {
	moduleDir, pattern string
	list               list
}

func (q query) fit() fit {
	if strings.Contains(q.pattern, "...") {
		return byWildcard
	}
	return byName
}

// literalPrefix returns the folder above a pattern's first wildcard, or the
// pattern if it has none. Dots in the name of a folder that exists are no wildcard.
func literalPrefix(pattern string) string {
	prefix := pattern
	for path := pattern; path != filepath.Dir(path); path = filepath.Dir(path) {
		name := filepath.Base(path)
		// Windows takes the bare wildcard for the folder that it is in.
		if name == "..." || strings.Contains(name, "...") && !disk.IsFolder(path) {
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
