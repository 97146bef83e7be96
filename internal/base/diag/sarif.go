package diag

import (
	"cmp"
	"go/token"
	"io"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/crdsmith/crdsmith/internal/base/rulebook"
)

// The part of SARIF 2.1.0 that code scanning services read.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name  string      `json:"name"`
				Rules []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
		Help             sarifHelp `json:"help"`
	}
	sarifHelp struct {
		Text     string `json:"text"`
		Markdown string `json:"markdown"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     Severity        `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				StartLine   int `json:"startLine"`
				StartColumn int `json:"startColumn,omitempty"`
			} `json:"region"`
		} `json:"physicalLocation"`
	}
)

func (p Printer) printSARIF(w io.Writer, found []Diagnostic) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver.Name = "crdsmith"
	run.Tool.Driver.Rules = []sarifRule{}
	described := map[string]bool{}
	for _, d := range found {
		if rule := d.Rule; !described[rule.ID] {
			described[rule.ID] = true
			entry, _ := rulebook.Lookup(rule.ID)
			help := sarifHelp{entry.Text(rule.Summary()), entry.Markdown(rule.Summary())}
			run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{rule.ID, sarifText{rule.Summary()}, help})
		}
		run.Results = append(run.Results, sarifResult{
			RuleID:    d.Rule.ID,
			Level:     d.Severity,
			Message:   sarifText{d.Whole()},
			Locations: []sarifLocation{p.sarifLocation(d.Pos)},
		})
	}
	return encode(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

// sarifLocation always has a file and a line, since code scanning refuses a result without them.
func (p Printer) sarifLocation(pos token.Position) sarifLocation {
	var location sarifLocation
	location.Physical.Artifact.URI = p.uri(cmp.Or(pos.Filename, p.ProjectFile))
	location.Physical.Region.StartLine = max(pos.Line, 1)
	location.Physical.Region.StartColumn = columnInCharacters(pos)
	return location
}

// uri is relative for a file below the base, and absolute for any other.
func (p Printer) uri(path string) string {
	if rel, err := filepath.Rel(p.Base, path); err == nil && filepath.IsLocal(rel) {
		return (&url.URL{Path: filepath.ToSlash(rel)}).String()
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// columnInCharacters converts the columns of Go, which count bytes.
func columnInCharacters(pos token.Position) int {
	if filepath.Ext(pos.Filename) != ".go" || pos.Column < 1 {
		return pos.Column
	}
	_, before, isRead := sourceLine(pos)
	if !isRead {
		return pos.Column
	}
	return utf8.RuneCountInString(before) + 1
}
