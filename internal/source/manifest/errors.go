package manifest

import (
	"encoding/json"
	"errors"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

func (d Document) faultAt(node *yaml.Node, format string, args ...any) error {
	return diag.New(BadManifest, d.positionOf(node), format, args...)
}

func joined(pos token.Position) error {
	return diag.New(BadManifest, pos,
		"documents are joined without a separator, so one would be lost; put a line with --- between them")
}

func (d Document) tooDeep(pos token.Position) error {
	return diag.New(BadManifest, pos, "values are nested more than %d deep; flatten them", deepestNesting)
}

// TemplateAction starts what Helm replaces.
const TemplateAction = "{{"

var lineInError = regexp.MustCompile(`^yaml: (line (\d+): )?`)

// locateError takes the line out of a parser's error.
func (d Document) locateError(cause error) (pos token.Position, text string) {
	pos, text = d.Pos, cause.Error()
	if match := lineInError.FindStringSubmatch(text); match != nil {
		line, _ := strconv.Atoi(match[2])
		pos.Line += max(line, 1) - 1
		text = text[len(match[0]):]
	}
	if syntax, isOfJSON := errors.AsType[*json.SyntaxError](cause); isOfJSON {
		pos.Line += strings.Count(d.Text[:min(int(syntax.Offset), len(d.Text))], "\n")
	}
	return pos, text
}

func (d Document) unreadable(cause error) error {
	pos, text := d.locateError(cause)
	// The libraries print such a key in Go's syntax.
	if strings.Contains(text, "unsupported map key") || strings.Contains(text, "invalid map key") {
		text = "a key is null, a list or a mapping"
	}
	switch {
	case strings.Contains(text, "exceeded max depth"):
		return d.tooDeep(pos)
	case strings.Contains(d.Text, TemplateAction):
		return d.Unrendered(text)
	case strings.Contains(text, "control characters") || strings.Contains(text, "UTF-8"):
		return diag.New(BadManifest, pos, "cannot read this document: %s; save it as UTF-8, without control characters", text)
	}
	return diag.New(BadManifest, pos, "cannot read this document: %s; correct its syntax", text)
}

// Unrendered returns the finding for a document that has a template action.
func (d Document) Unrendered(cause string) error {
	before, _, _ := strings.Cut(d.Text, TemplateAction)
	pos := d.Pos
	pos.Line += strings.Count(before, "\n")
	return diag.New(BadManifest, pos,
		"this looks like a Helm template (%s); render it first with helm template, and name the result", cause)
}
