package crd

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v2"

	"github.com/crdsmith/crdsmith/internal/output"
)

// document returns a map that is not empty as a YAML document, with the bytes that controller-gen's library gives it.
//
// That library would take a fifth of a run. Nearly all of a CRD is maps, words and ASCII
// prose, whose layout is simple, so those are written here. The library writes every
// entry with anything else, such as a text that needs quotes.
func (e *encoder) document(content map[string]any) ([]byte, error) {
	return output.Buffered(func(buffer *bytes.Buffer) error {
		w := writer{encoder: e, Buffer: buffer}
		w.WriteString("---\n")
		w.entries(content, 0)
		return w.err
	})
}

// The library's layout.
const (
	step       = 2
	foldColumn = 80
	longestKey = 128
)

type writer struct {
	*encoder
	*bytes.Buffer
	err error
}

func (w *writer) indent(columns int) {
	const spaces = "                                                                "
	for ; columns > 0; columns -= len(spaces) {
		w.WriteString(spaces[:min(columns, len(spaces))])
	}
}

func (w *writer) entries(content map[string]any, indent int) {
	for _, key := range w.keysOf(content) {
		start := w.Len()
		w.indent(indent)
		w.WriteString(key)
		w.WriteByte(':')
		if !isWord(key) || len(key) > longestKey || !w.value(content[key], indent, w.Len()-start) {
			w.Truncate(start)
			w.byLibrary(key, content[key], indent)
		}
	}
}

// value writes what follows a key that ends at a column. It reports false if that is not simple.
func (w *writer) value(value any, indent, column int) bool {
	switch value := value.(type) {
	case map[string]any:
		w.WriteByte('\n')
		w.entries(value, indent+step)
		return len(value) > 0
	case []any:
		return w.list(value, indent)
	case string:
		return w.text(value, indent+step, column)
	case bool:
		w.WriteString(" " + strconv.FormatBool(value) + "\n")
	case int64:
		w.WriteString(" " + strconv.FormatInt(value, 10) + "\n")
	default:
		return false
	}
	return true
}

func (w *writer) list(items []any, indent int) bool {
	w.WriteByte('\n')
	for _, item := range items {
		dash := w.Len() + indent
		word, _ := item.(string)
		content, _ := item.(map[string]any)
		switch {
		case len(content) > 0:
			w.entries(content, indent+step)
		case isWord(word):
			w.indent(indent + step)
			w.WriteString(word + "\n")
		default:
			return false
		}
		w.Bytes()[dash] = '-'
	}
	return len(items) > 0
}

func (w *writer) text(text string, indent, column int) bool {
	switch {
	case isBlock(text):
		w.WriteString(" |-\n")
		for line := range strings.Lines(text) {
			if line != "\n" {
				w.indent(indent)
			}
			w.WriteString(line)
		}
	case isPlain(text):
		isFirst := true
		for word := range strings.SplitSeq(text, " ") {
			if column > foldColumn && !isFirst {
				w.WriteByte('\n')
				w.indent(indent)
				column = indent
			} else {
				w.WriteByte(' ')
				column++
			}
			w.WriteString(word)
			column += len(word)
			isFirst = false
		}
	default:
		return false
	}
	w.WriteByte('\n')
	return true
}

// textEntry is a key with a text, at a depth.
type textEntry struct {
	key, text string
	indent    int
}

func (w *writer) byLibrary(key string, value any, indent int) {
	text, isText := value.(string)
	if !isText {
		w.Write(w.marshalAt(key, value, indent))
		return
	}
	entry := textEntry{key, text, indent}
	written, isKnown := w.texts.Load(entry)
	if !isKnown {
		written, _ = w.texts.LoadOrStore(entry, w.marshalAt(key, value, indent))
	}
	w.Write(written.([]byte))
}

// marshalAt nests an entry as deep as it stands, since that decides where its lines are folded.
func (w *writer) marshalAt(key string, value any, indent int) []byte {
	nested := yaml.MapSlice{{Key: key, Value: value}}
	for range indent / step {
		nested = yaml.MapSlice{{Key: "a", Value: nested}}
	}
	text, err := yaml.Marshal(nested)
	w.err = cmp.Or(w.err, err)
	for range indent / step {
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	return text
}

// keysOf returns the keys in the library's order. For some, such as load1m, load5m and load15m,
// that has a cycle, and the library leaves the result to chance. Here it is always the same.
func (e *encoder) keysOf(content map[string]any) []string {
	keys := slices.AppendSeq(make([]string, 0, len(content)), maps.Keys(content))
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if !isSurelyBefore(keys[i-1], keys[i]) {
			slices.SortStableFunc(keys, e.compareKeys)
			break
		}
	}
	return keys
}

func (e *encoder) compareKeys(a, b string) int {
	order, isKnown := e.orders.Load([2]string{a, b})
	if !isKnown {
		// Texts and numbers cannot fail.
		text, _ := yaml.Marshal(map[string]int{a: 1, b: 2})
		order = 1
		if bytes.HasSuffix(text, []byte("2\n")) {
			order = -1
		}
		e.orders.Store([2]string{a, b}, order)
	}
	return order.(int)
}

// isSurelyBefore reports whether the library agrees with the byte order of two keys.
// It reads digits as numbers, and puts letters after all else.
func isSurelyBefore(first, second string) bool {
	for i := range len(first) {
		if first[i] != second[i] {
			return isLetter(second[i]) && (isLetter(first[i]) || first[i] < 'A')
		}
	}
	return true
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isWord(text string) bool { return !strings.Contains(text, " ") && isPlain(text) }

// notText holds the words that YAML reads as other values.
var notText = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

// isPlain reports whether a text is one line that needs no quotes.
func isPlain(text string) bool {
	if text == "" || !isLetter(text[0]) {
		return false
	}
	for i := range len(text) {
		c, next := text[i], byte(' ')
		if i+1 < len(text) {
			next = text[i+1]
		}
		if c < ' ' || c > '~' || (c == ':' || c == ' ') && next == ' ' || c == ' ' && next == '#' {
			return false
		}
	}
	return len(text) > len("false") || !slices.Contains(notText, strings.ToLower(text))
}

// isBlock reports whether a text has several lines that can stand as they are.
func isBlock(text string) bool {
	if !strings.Contains(text, "\n") || strings.Contains(text, " \n") || strings.Trim(text, " \n") != text {
		return false
	}
	for i := range len(text) {
		if c := text[i]; c != '\n' && (c < ' ' || c > '~') {
			return false
		}
	}
	return true
}
