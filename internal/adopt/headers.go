package adopt

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/compare"
	"github.com/crdsmith/crdsmith/internal/config"
)

const goHeaderKey = "header-file"

var (
	constraintLines = regexp.MustCompile(`(?m)^//(go:build| \+build) .*\n`)
	generatedLine   = regexp.MustCompile(`(?m)^// Code generated .*DO NOT EDIT\.`)
	year            = regexp.MustCompile(`\b(19|20)[0-9]{2}\b`)
)

// boilerplate returns the comment that the tool was given for the top of the file.
func (f *goFile) boilerplate() string {
	top := f.content
	if packageClause := bytes.Index(top, []byte("\npackage ")); packageClause >= 0 {
		top = top[:packageClause]
	}
	lines := generatedLine.FindAllIndex(top, -1)
	if len(lines) == 0 {
		return ""
	}
	return strings.TrimSpace(string(constraintLines.ReplaceAll(top[:lines[len(lines)-1][0]], nil)))
}

// header returns the comments above the first document, with their spacing.
func (m *manifest) header() string {
	end := 0
	for line := range strings.Lines(m.text) {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			break
		}
		end += len(line)
	}
	if strings.TrimSpace(m.text[:end]) == "" {
		return ""
	}
	return m.text[:end]
}

func (a *adoption) setGoHeader(s *step, files []*goFile) {
	var headers []string
	for _, file := range files {
		headers = append(headers, file.boilerplate())
	}
	// The key is set even without a header, so that the step joins none that has one.
	s.settings[goHeaderKey] = ""
	if header := commonest(headers); header != "" {
		a.setHeader(s, goHeaderKey, header+"\n", "header.go.txt")
	}
}

func (a *adoption) setManifestHeader(s *step, key string, files ...*manifest) {
	var headers []string
	for _, file := range files {
		headers = append(headers, file.header())
	}
	if header := commonest(headers); header != "" {
		a.setHeader(s, key, header, "header.yaml.txt")
	}
}

// commonest prefers any text to none, since a header can be lost and its absence cannot.
func commonest(texts []string) (best string) {
	counts := map[string]int{}
	for _, text := range texts {
		if text != "" {
			counts[text]++
		}
		if counts[text] > counts[best] {
			best = text
		}
	}
	return best
}

// setHeader names the project's file with that text, or else a new one.
func (a *adoption) setHeader(s *step, key, header, newName string) {
	writtenYear := year.FindString(header)
	filled := func(path string) string { return strings.ReplaceAll(a.found.comments[path], " YEAR", " "+writtenYear) }
	tests := []func(path string) bool{
		func(path string) bool { return strings.TrimSpace(filled(path)) == strings.TrimSpace(header) },
		func(path string) bool { return compare.Wording(filled(path)) == compare.Wording(header) },
	}
	// The default comes first, since it need not be named.
	paths := slices.Insert(slices.Sorted(maps.Keys(a.found.comments)), 0, filepath.Join(a.root.Dir, config.DefaultHeader))
	for _, test := range tests {
		if i := slices.IndexFunc(paths, test); i >= 0 {
			s.settings[key] = a.relative(paths[i])
			if strings.Contains(a.found.comments[paths[i]], " YEAR") {
				s.settings["year"] = writtenYear
			}
			return
		}
	}
	s.settings[key] = a.relative(a.newHeader(header, newName))
}

func (a *adoption) newHeader(text, name string) (path string) {
	for n := 1; ; n++ {
		path = filepath.Join(a.root.Dir, "hack", name)
		if n > 1 {
			path = filepath.Join(a.root.Dir, "hack", strings.Replace(name, ".", "-"+strconv.Itoa(n)+".", 1))
		}
		planned, isPlanned := a.newHeaders[path]
		if _, err := os.Lstat(path); err != nil && (!isPlanned || planned == text) {
			a.newHeaders[path] = text
			return path
		}
	}
}
