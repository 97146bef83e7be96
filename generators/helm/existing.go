package helm

import (
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// existingFile is a file of the chart that can put objects into a release, and that this generator has not written.
type existingFile struct {
	// name is its place in the chart. A file in a packed subchart has the name of the archive.
	name string
	// text is its content. In a template, the comments are blank.
	text string
	use  fileUse
	// inSubchart says that it is below charts/, which the values may switch off.
	inSubchart bool
}

// fileUse is what Helm does with a file.
type fileUse int

const (
	notInstalled   fileUse = iota
	installedFirst         // it is in crds/
	rendered               // it is a template
	included               // it is a partial, or a template reads it through .Files
)

// subchartFolder matches the start of a name in a subchart, at any depth.
var subchartFolder = regexp.MustCompile(`^(charts/[^/]+/)+`)

// useOf goes by the name of a file, and so does not know what a template reads.
func useOf(name string) fileUse {
	name = subchartFolder.ReplaceAllString(name, "")
	switch base := path.Base(name); {
	case strings.HasPrefix(name, "crds/") && manifest.HasExtension(name):
		return installedFirst
	case !strings.HasPrefix(name, "templates/") || base == "NOTES.txt":
		return notInstalled
	case strings.HasPrefix(base, "_"):
		return included
	}
	return rendered
}

// existingFiles returns the chart's own manifests and templates, and those of its subcharts.
func (c *chart) existingFiles() []existingFile {
	isIgnored := parseHelmignore(c.disk.read(".helmignore")).ignores
	var files []existingFile
	for _, dir := range []string{"crds", "templates", "charts"} {
		if isIgnored(dir, true) {
			continue
		}
		for _, name := range c.disk.list(dir, isIgnored) {
			switch use := useOf(name); {
			case path.Base(path.Dir(name)) == "charts" && path.Ext(name) == ".tgz":
				files = append(files, unpack(name, c.disk.read(name))...)
			case use != notInstalled:
				text := c.disk.read(name)
				if path.Dir(name) != ownFolder || !output.HasNotice(text, "") {
					files = append(files, newExistingFile(name, text, use))
				}
			}
		}
	}
	return append(files, c.filesReadBy(files, isIgnored)...)
}

var (
	templateComment = regexp.MustCompile(`(?s)\{\{-?\s*/\*.*?\*/\s*-?\}\}`)
	// filesCall matches a template's call for files by a fixed name or pattern.
	filesCall = regexp.MustCompile(`\.Files\.(?:Get|Glob|Lines)\s+"([^"]+)"`)
)

func newExistingFile(name, text string, use fileUse) existingFile {
	if use != installedFirst {
		onlyLineEnds := func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) }
		text = templateComment.ReplaceAllStringFunc(text, onlyLineEnds)
	}
	return existingFile{name: name, text: text, use: use, inSubchart: strings.HasPrefix(name, "charts/")}
}

// filesReadBy returns the further files that templates name, as in .Files.Glob "files/*.yaml".
func (c *chart) filesReadBy(templates []existingFile, isIgnored func(name string, isDir bool) bool) []existingFile {
	var patterns []*regexp.Regexp
	for _, template := range templates {
		for _, call := range filesCall.FindAllStringSubmatch(template.text, -1) {
			patterns = append(patterns, globPattern(subchartFolder.FindString(template.name)+call[1]))
		}
	}
	if len(patterns) == 0 {
		return nil
	}
	var files []existingFile
	for _, name := range c.disk.list(".", isIgnored) {
		isNamed := slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(name) })
		if isNamed && useOf(name) == notInstalled {
			files = append(files, newExistingFile(name, c.disk.read(name), included))
		}
	}
	return files
}

// globPattern knows *, ** and ?. A pattern with Helm's other wildcards matches nothing.
func globPattern(glob string) *regexp.Regexp {
	wildcards := strings.NewReplacer(`\*\*`, `.*`, `\*`, `[^/]*`, `\?`, `[^/]`)
	return regexp.MustCompile("^" + wildcards.Replace(regexp.QuoteMeta(strings.ToValidUTF8(glob, "?"))) + "$")
}

// positionIn returns the place of a line of a file. An archive has no lines.
func (c *chart) positionIn(file existingFile, line int) token.Position {
	if path.Ext(file.name) == ".tgz" {
		line = 0
	}
	return token.Position{Filename: c.pathOf(file.name), Line: line}
}
