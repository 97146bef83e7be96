package helm

import (
	"path"
	"strings"
)

// helmignore holds the patterns of the files and folders that Helm leaves out of a chart.
type helmignore []string

// parseHelmignore passes over the lines that start with !, so it may ignore less than Helm does.
func parseHelmignore(text string) helmignore {
	// Helm always ignores hidden templates.
	patterns := helmignore{"templates/.?*"}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && line[0] != '!' {
			patterns = append(patterns, line)
		}
	}
	return patterns
}

// ignores matches a pattern without a slash at any depth, and one that ends in a slash only for a folder.
func (h helmignore) ignores(name string, isDir bool) bool {
	for _, pattern := range h {
		pattern, isForFolders := strings.CutSuffix(pattern, "/")
		subject := name
		if !strings.Contains(pattern, "/") {
			subject = path.Base(name)
		}
		matches, _ := path.Match(strings.TrimPrefix(pattern, "/"), subject)
		if matches && (isDir || !isForFolders) {
			return true
		}
	}
	return false
}
