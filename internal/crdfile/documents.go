package crdfile

import (
	"encoding/json"
	"errors"
	"go/token"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/crdsmith/crdsmith/internal/diag"
)

// document is the text between two separators.
type document struct {
	text string
	pos  token.Position
}

var documentSeparator = regexp.MustCompile(`(?m)^---[ \t]*(#.*)?\r?$\n?`)

// documentsOf splits a file, so that each part has a line, and one that is no YAML spoils no other.
func documentsOf(path, content string) []document {
	var documents []document
	pos := token.Position{Filename: path, Line: 1}
	for _, text := range documentSeparator.Split(content, -1) {
		documents = append(documents, document{text, pos})
		pos.Line += strings.Count(text, "\n") + 1
	}
	return documents
}

// at returns the position of a byte of the text.
func (d document) at(offset int) token.Position {
	pos := d.pos
	pos.Line += strings.Count(d.text[:offset], "\n")
	return pos
}

// inPlace returns the text on its lines of the file, which a parser's errors then name.
func (d document) inPlace() *strings.Reader {
	return strings.NewReader(strings.Repeat("\n", d.pos.Line-1) + d.text)
}

// value is YAML's one document, or one of a stream of JSON.
type value struct {
	data json.RawMessage
	pos  token.Position
}

// values reads the document with kubectl's decoder.
func (d document) values() ([]value, error) {
	source := d.inPlace()
	decoder := utilyaml.NewYAMLOrJSONDecoder(source, source.Len())
	var values []value
	for offset := 0; ; {
		var data json.RawMessage
		if err := decoder.Decode(&data); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, err
		}
		// JSON comes back as it is written, and so shows its own line.
		start := offset
		if i := strings.Index(d.text[offset:], string(data)); i >= 0 {
			start, offset = offset+i, offset+i+len(data)
		}
		values = append(values, value{data, d.at(start)})
	}
}

// checkNotJoined refuses YAML that holds a second document, of which kubectl's decoder would
// keep some keys or none.
func (d document) checkNotJoined() error {
	joined := func(line int) error {
		return diag.New(BadManifest, token.Position{Filename: d.pos.Filename, Line: line},
			"documents are joined without a separator, so one would be lost; put a line with --- between them")
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(d.inPlace())
	if decoder.Decode(&first) != nil || len(first.Content) == 0 {
		return nil //nolint:nilerr // it is JSON that YAML cannot hold, or empty
	}
	if top := first.Content[0]; top.Kind == yaml.MappingNode {
		var keys []string
		for entry := range slices.Chunk(top.Content, 2) {
			if slices.Contains(keys, entry[0].Value) {
				return joined(entry[0].Line)
			}
			keys = append(keys, entry[0].Value)
		}
	}
	if !errors.Is(decoder.Decode(&second), io.EOF) {
		return joined(d.pos.Line)
	}
	return nil
}

const templateAction = "{{"

// unrendered returns the finding for a document that has a template action.
func (d document) unrendered(cause error) error {
	return diag.New(BadManifest, d.at(strings.Index(d.text, templateAction)),
		"this looks like a Helm template (%v); render it first with helm template, and name the result", cause)
}
