package pipeline

import (
	"cmp"
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
)

// headers holds the comments for the top of generated files, and templates, by their paths.
type headers map[string]string

// readHeaders reads only the files that the selected generators use.
func (r *run) readHeaders() (headers, error) {
	var paths []string
	for _, g := range r.selected {
		paths = append(paths, r.Config.Headers(g.Options)...)
	}
	manifestHeaders := len(paths)
	goHeader := r.Config.HeaderFile
	needsGoHeader := goHeader != "" && slices.ContainsFunc(r.selected.outputs(r.target), output.Destination.IsGo)
	if needsGoHeader {
		paths = append(paths, goHeader)
	}

	for _, g := range r.selected {
		paths = append(paths, r.Config.Templates(g.Options)...)
	}

	all := headers{}
	for _, path := range paths {
		if text, isUnwritten := r.Unwritten[path]; isUnwritten {
			all[path] = text
			continue
		}
		text, err := readHeader(path)
		if err != nil {
			return nil, err
		}
		all[path] = text
	}
	for _, path := range paths[:manifestHeaders] {
		r.checkManifestHeader(all, path)
	}
	if finding := checkGoHeader(goHeader, all[goHeader]); needsGoHeader && finding != nil {
		r.report.Add(*finding)
		delete(all, goHeader)
	}
	return all, nil
}

func readHeader(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the header or template file: %w", err)
	}
	return ownership.PlainText(content), nil
}

// GoHeader returns the comment for the top of Go files, for a command that runs no generator. Its error may be a diag.Diagnostic.
func GoHeader(c *config.Config) (string, error) {
	if c.HeaderFile == "" {
		return "", nil
	}
	text, err := readHeader(c.HeaderFile)
	if err != nil {
		return "", err
	}
	if finding := checkGoHeader(c.HeaderFile, text); finding != nil {
		return "", *finding
	}
	return withYear(text, c.Year), nil
}

// checkGoHeader returns nil for a header that holds only comments.
func checkGoHeader(path, text string) *diag.Diagnostic {
	line := firstNonGoComment(text)
	if line == 0 {
		return nil
	}
	return new(diag.New(diag.BadConfig, token.Position{Filename: path, Line: line},
		"the header of Go files must hold only comments; put the text between /* and */, in UTF-8"))
}

func withYear(header, year string) string { return strings.ReplaceAll(header, " YEAR", " "+year) }

// checkManifestHeader makes sure that the document starts on a line of its own,
// below nothing but comments.
func (r *run) checkManifestHeader(all headers, path string) {
	pos := token.Position{Filename: path}
	for line := range strings.Lines(all[path]) {
		pos.Line++
		text := strings.TrimSpace(line)
		if utf8.ValidString(line) && (text == "" || text == "---" || text[0] == '#') {
			continue
		}
		finding := diag.New(diag.BadConfig, pos,
			"the header of a manifest must hold only YAML comments; start each line with #, in UTF-8")
		// controller-gen takes any text, and some projects put a document there.
		if r.AnyHeader {
			finding = finding.AsWarning()
		}
		r.report.Add(finding)
		return
	}
	if all[path] != "" && !strings.HasSuffix(all[path], "\n") && !r.AnyHeader {
		all[path] += "\n"
	}
}

// headerFor returns a generator's gen.Pass.Header, which fills in that generator's year.
func (r *run) headerFor(g *gen.Generator) func(path string) string {
	year := cmp.Or(r.Years[g.Name], r.Config.Year)
	return func(path string) string { return withYear(r.headers[path], year) }
}

// goHeaderFor returns the top of a generator's Go files.
func (r *run) goHeaderFor(g *gen.Generator, imports *importNames) gocode.Header {
	return gocode.Header{Boilerplate: r.headerFor(g)(r.Config.HeaderFile), IsNamedAfterFolder: imports.isNamedAfterFolder}
}

func firstNonGoComment(text string) (line int) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), func(pos token.Position, _ string) { line = pos.Line }, 0)
	if pos, next, _ := s.Scan(); next != token.EOF {
		return file.Line(pos)
	}
	return line
}
