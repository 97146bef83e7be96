package diag

import (
	"encoding/json"
	"io"
)

type jsonFinding struct {
	File     string   `json:"file,omitempty"`
	Line     int      `json:"line,omitempty"`
	Column   int      `json:"column,omitempty"`
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule"`
	Message  string   `json:"message"`
	Detail   string   `json:"detail,omitempty"`
	Fixable  bool     `json:"fixable,omitempty"`
}

func printJSON(w io.Writer, found []Diagnostic) error {
	findings := make([]jsonFinding, len(found))
	for i, d := range found {
		findings[i] = jsonFinding{
			d.Pos.Filename, d.Pos.Line, d.Pos.Column, d.Severity, d.Rule.ID, d.Message, d.Detail, d.Fix != nil,
		}
	}
	return encode(w, findings)
}

func encode[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}
