package schema

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Coverage chooses among the kinds of a target's packages.
//
// A kind that is left out is still built, since the Go that is generated into its package does not depend on the
// target. But its origin is Assumed, so it gets no manifest, page or check.
type Coverage struct {
	Kinds        []string `key:"kinds" help:"The kinds that get CRDs, clients, pages and roles. The default is all. A name may have *, and may end in the group."`
	ExcludeKinds []string `key:"exclude-kinds" help:"Kinds to leave out, named as in kinds."`
}

// Covers reports whether the target has a kind.
func (c Coverage) Covers(group, kind string) bool {
	namesIt := func(pattern string) bool { return NamesKind(pattern, group, kind) }
	return (len(c.Kinds) == 0 || slices.ContainsFunc(c.Kinds, namesIt)) && !slices.ContainsFunc(c.ExcludeKinds, namesIt)
}

// NamesKind reports whether a pattern such as Widget, Widget* or *.demo.example.com matches a kind.
func NamesKind(pattern, group, kind string) bool {
	name, inGroup, hasGroup := strings.Cut(pattern, ".")
	return Matches(name, kind) && (!hasGroup || Matches(inGroup, group))
}

// Matches reports whether a pattern with * matches a name. A malformed one matches nothing.
func Matches(pattern, name string) bool {
	isMatch, _ := path.Match(pattern, name)
	return isMatch
}

// CheckPatterns returns an error for the first text that is no pattern for a name.
func CheckPatterns(patterns []string) error {
	for _, pattern := range patterns {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return fmt.Errorf("%q is no pattern; write a name, with * for any letters", pattern)
		}
	}
	return nil
}
