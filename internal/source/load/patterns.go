package load

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Covers reports whether any of the patterns is written so as to include a package.
//
// It goes by the text alone, and so also holds for a package that the go command does not match
// today because it lies behind a symlink or has become a module. That tells a package which
// is out of sight from one that the user has left out.
func (m Module) Covers(patterns []string, importPath string) bool {
	names := []string{importPath}
	for _, module := range m.All() {
		if below, isBelow := strings.CutPrefix(importPath+"/", module.Path+"/"); isBelow {
			names = append(names, filepath.ToSlash(filepath.Join(module.Dir, below)))
		}
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		expression := regexp.QuoteMeta(filepath.ToSlash(pattern))
		if above, isTree := strings.CutSuffix(expression, `/\.\.\.`); isTree {
			expression = above + `(/.*)?`
		}
		// The text is quoted, so it compiles unless it is not UTF-8.
		matcher, err := regexp.Compile("^" + strings.ReplaceAll(expression, `\.\.\.`, `.*`) + "$")
		return err != nil || slices.ContainsFunc(names, matcher.MatchString)
	})
}
