package diag

import (
	"encoding/json"
	"io"
	"net/url"
)

type jsonFinding struct {
	File     string   `json:"file,omitempty"`
	Line     int      `json:"line,omitempty"`
	Column   int      `json:"column,omitempty"`
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule"`
	Message  string   `json:"message"`
	Fixable  bool     `json:"fixable,omitempty"`
}

func printJSON(w io.Writer, found []Diagnostic) error {
	findings := make([]jsonFinding, len(found))
	for i, d := range found {
		findings[i] = jsonFinding{d.Pos.Filename, d.Pos.Line, d.Pos.Column, d.Severity, d.Rule.ID, d.Message, d.Fix != nil}
	}
	return encode(w, findings)
}

func encode[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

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
		Results []sarifResult `json:"results"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     Severity        `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations,omitempty"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				StartLine   int `json:"startLine"`
				StartColumn int `json:"startColumn,omitempty"`
			} `json:"region,omitzero"`
		} `json:"physicalLocation"`
	}
)

func printSARIF(w io.Writer, found []Diagnostic) error {
	run := sarifRun{Results: []sarifResult{}}
	run.Tool.Driver.Name = "crdsmith"
	run.Tool.Driver.Rules = []sarifRule{}
	described := map[string]bool{}
	for _, d := range found {
		if rule := d.Rule; !described[rule.ID] {
			described[rule.ID] = true
			run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{rule.ID, sarifText{rule.Summary()}})
		}
		result := sarifResult{RuleID: d.Rule.ID, Level: d.Severity, Message: sarifText{d.Message}}
		if d.Pos.Filename != "" {
			var location sarifLocation
			location.Physical.Artifact.URI = (&url.URL{Path: d.Pos.Filename}).String()
			location.Physical.Region.StartLine = d.Pos.Line
			location.Physical.Region.StartColumn = d.Pos.Column
			result.Locations = []sarifLocation{location}
		}
		run.Results = append(run.Results, result)
	}
	return encode(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}
