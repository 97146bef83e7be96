package manifest

import (
	"encoding/json"
	"errors"
	"go/token"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Document is the text between two separators.
type Document struct {
	Text string
	Pos  token.Position
	// aliased is what the aliases of its file have expanded to so far.
	aliased *atomic.Int64
}

var separator = regexp.MustCompile(`^---[ \t]*(#.*)?\r?\n?$`)

// falseSeparator matches a line that starts as a separator does, and that Split has left in a document.
var falseSeparator = regexp.MustCompile(`(?m)^---[ \t]*[^\s#]`)

// SpoilsFile reports whether kubectl stops reading the file at this document.
func (d Document) SpoilsFile() bool { return falseSeparator.MatchString(d.Text) }

// Split returns the documents of a file, so that one that is no YAML spoils no other.
func Split(path string, content []byte) []Document {
	// The decoders of UTF-8 and UTF-16 do not fail.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	current := Document{Pos: token.Position{Filename: path, Line: 1}, aliased: &atomic.Int64{}}
	var documents []Document
	start, offset, number := 0, 0, 1
	for line := range strings.Lines(text) {
		number++
		if strings.HasPrefix(line, "---") && separator.MatchString(line) {
			current.Text = text[start:offset]
			documents = append(documents, current)
			start, current.Pos.Line = offset+len(line), number
		}
		offset += len(line)
	}
	current.Text = text[start:]
	return append(documents, current)
}

// Values returns YAML's one value, those of a stream of JSON, or none for an empty document.
// Its error is a diagnostic.
func (d Document) Values() ([]Value, error) {
	if strings.Count(d.Text, "\n")+strings.Count(d.Text, ",") > mostValues {
		return nil, diag.New(BadManifest, d.Pos, "the document has more than %d lines and commas; split it", mostValues)
	}
	if at := falseSeparator.FindStringIndex(d.Text); at != nil {
		return nil, diag.New(BadManifest, advance(d.Pos, d.Text[:at[0]]),
			"kubectl refuses a line that starts with --- and goes on with more than a comment; put the rest on the next line")
	}
	values, jsonErr := d.jsonValues()
	if jsonErr == nil {
		return values, d.checkNesting(values)
	}
	root, err := d.parse()
	switch {
	// YAML would blame the second value of a stream for being there.
	case err != nil && len(values) > 0:
		return nil, d.unreadable(jsonErr)
	case err != nil || root == nil:
		return nil, err
	}
	// Only this library gives "on" and 010 the meaning that they have for kubectl.
	data, err := kubeyaml.YAMLToJSON([]byte(d.Text))
	if err != nil {
		return nil, d.unreadable(err)
	}
	if string(data) == "null" {
		return nil, nil
	}
	return []Value{{JSON: data, Pos: d.Pos, in: d, node: func() *yaml.Node { return root }}}, nil
}

// jsonValues returns the values that stand before any error.
func (d Document) jsonValues() ([]Value, error) {
	if start := strings.TrimLeft(d.Text, " \t\r\n"); start != "" && start[0] != '{' && start[0] != '[' {
		return nil, errNoObject
	}
	var values []Value
	decoder := json.NewDecoder(strings.NewReader(d.Text))
	pos, passed := d.Pos, 0
	pos.Column = 1
	for {
		var data json.RawMessage
		switch err := decoder.Decode(&data); {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return values, err
		case data[0] != '{' && data[0] != '[':
			return values, errNoObject
		}
		end := int(decoder.InputOffset())
		start := end - len(data)
		pos, passed = advance(pos, d.Text[passed:start]), start
		own := Document{Text: d.Text[start:end], Pos: pos, aliased: d.aliased}
		values = append(values, Value{JSON: data, Pos: pos, in: own, node: sync.OnceValue(own.parseJSON)})
	}
}

var errNoObject = errors.New("a value of the stream is no object")

func advance(pos token.Position, over string) token.Position {
	if last := strings.LastIndexByte(over, '\n'); last >= 0 {
		pos.Line += strings.Count(over, "\n")
		pos.Column, over = 1, over[last+1:]
	}
	pos.Column += utf8.RuneCountInString(over)
	return pos
}

// jsonOnlyEscape matches what YAML does not take in a string. It also matches \\, to step over it.
var jsonOnlyEscape = regexp.MustCompile(`\\(\\|/|u[dD])`)

// parseJSON is only for positions, so it may change a string as long as that keeps its length.
func (d Document) parseJSON() *yaml.Node {
	text := jsonOnlyEscape.ReplaceAllStringFunc(d.Text, func(escape string) string {
		return strings.NewReplacer(`\/`, `//`, "ud", "u0", "uD", "u0").Replace(escape)
	})
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return nil
	}
	return document.Content[0]
}

func (d Document) checkNesting(values []Value) error {
	for _, v := range values {
		if nestingOf(v.JSON) > deepestNesting {
			return d.tooDeep(v.Pos)
		}
	}
	return nil
}

// parse also refuses YAML that holds a second document, of which kubectl would keep some keys or none.
func (d Document) parse() (*yaml.Node, error) {
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(d.Text))
	switch err := decoder.Decode(&first); {
	case errors.Is(err, io.EOF):
		return nil, nil
	case err != nil:
		return nil, d.unreadable(err)
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		pos := d.positionOf(&second)
		if err != nil {
			pos, _ = d.locateError(err)
		}
		return nil, diag.New(BadManifest, pos, "the document ends near here, so the rest would be lost; "+
			"correct the indentation, or start the next with a line that has only --- and ends in LF or CRLF")
	}
	root := first.Content[0]
	if err := d.checkLimits(root); err != nil {
		return nil, err
	}
	nameKeys(root)
	for _, key := range repeatedKeys(root) {
		if slices.Contains([]string{"apiVersion", "kind"}, key.Value) {
			return nil, joined(d.positionOf(key))
		}
	}
	return root, nil
}

func (d Document) positionOf(node *yaml.Node) token.Position {
	pos := token.Position{Filename: d.Pos.Filename, Line: d.Pos.Line + node.Line - 1, Column: node.Column}
	if node.Line == 1 && d.Pos.Column > 0 {
		pos.Column += d.Pos.Column - 1
	}
	return pos
}
