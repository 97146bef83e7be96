// Package yamltext writes JSON values as YAML, with the bytes that sigs.k8s.io/yaml gives them.
//
// CRDs must have those bytes, since controller-gen uses that library. But the library encodes to JSON,
// parses that as YAML, and keeps every event of a document in memory, which would take a third of a run.
// This package writes every value itself. Its test holds it to the library on seeded random values.
package yamltext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The library's layout.
const (
	step       = 2
	foldColumn = 80
	longestKey = 128
)

// Document returns a mapping below a line with three dashes. Its values are what a json.Decoder gives with UseNumber.
func Document(content map[string]any) []byte {
	var w writer
	w.WriteString("---\n")
	w.value(content, 0)
	w.startLine(0)
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	// column counts the characters of the current line. hasContent says that they are
	// more than indentation and the signs that open an item, such as a dash.
	column     int
	hasContent bool
}

func (w *writer) put(text string) {
	w.WriteString(text)
	w.column += utf8.RuneCountInString(text)
	w.hasContent = true
}

// startLine moves to a column, on a new line unless the current one has only opened items so far.
func (w *writer) startLine(indent int) {
	if w.hasContent {
		w.WriteByte('\n')
		w.column, w.hasContent = 0, false
	}
	if w.column < indent {
		w.WriteString(strings.Repeat(" ", indent-w.column))
		w.column = indent
	}
}

// open starts an item, whose content follows on the same line.
func (w *writer) open(sign string, indent int) {
	w.startLine(indent)
	w.put(sign)
	w.hasContent = false
}

// value writes what follows a key or a sign. Any further lines of it start at indent.
func (w *writer) value(value any, indent int) {
	switch value := value.(type) {
	case map[string]any:
		w.mapping(value, indent)
	case []any:
		w.list(value, indent)
	case string:
		w.WriteByte(' ')
		w.column++
		w.text(asParsed(value), indent, false)
	case json.Number:
		w.put(" " + number(value))
	case bool:
		w.put(" " + strconv.FormatBool(value))
	default:
		w.put(" null")
	}
}

func (w *writer) mapping(entries map[string]any, indent int) {
	if len(entries) == 0 {
		w.put(" {}")
	}
	// For keys such as load1m, load5m and load15m the library's order has a cycle, and its result is
	// up to chance. Starting from the order of the bytes gives always the same.
	keys := slices.Sorted(maps.Keys(entries))
	slices.SortStableFunc(keys, compareKeys)
	for _, key := range keys {
		if len(key) > longestKey || strings.ContainsFunc(key, isBreak) {
			w.open("?", indent)
			w.value(key, indent+step)
			w.open(":", indent)
		} else {
			w.startLine(indent)
			w.text(key, indent+step, true)
			w.put(":")
		}
		w.value(entries[key], indent+step)
	}
}

func (w *writer) list(items []any, indent int) {
	if len(items) == 0 {
		w.put(" []")
	}
	// The dashes of a list stand below its key.
	if w.hasContent {
		indent -= step
	}
	for _, item := range items {
		w.open("-", indent)
		w.value(item, indent+step)
	}
}

func number(n json.Number) string {
	if whole, err := n.Int64(); err == nil {
		return strconv.FormatInt(whole, 10)
	}
	if _, err := strconv.ParseUint(string(n), 10, 64); err == nil {
		return string(n)
	}
	// The number has come from JSON, so it parses.
	fraction, _ := n.Float64()
	return strconv.FormatFloat(fraction, 'g', -1, 64)
}

// compareKeys goes by the first difference. It puts letters after all else, and reads digits as numbers.
func compareKeys(a, b string) int {
	at := 0
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	if at == len(a) || at == len(b) {
		return cmp.Compare(len(a), len(b))
	}
	for !utf8.RuneStart(a[at]) {
		at--
	}
	x, _ := utf8.DecodeRuneInString(a[at:])
	y, _ := utf8.DecodeRuneInString(b[at:])
	switch {
	case unicode.IsLetter(x) && unicode.IsLetter(y):
		return cmp.Compare(x, y)
	case unicode.IsLetter(x):
		return 1
	case unicode.IsLetter(y):
		return -1
	}
	// A zero counts in the middle of a number.
	var start int64
	if before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(a[:at], "0")); unicode.IsDigit(before) && (x == '0' || y == '0') {
		start = 1
	}
	valueOfA, digitsOfA := leadingNumber(a[at:], start)
	valueOfB, digitsOfB := leadingNumber(b[at:], start)
	return cmp.Or(cmp.Compare(valueOfA, valueOfB), cmp.Compare(digitsOfA, digitsOfB), cmp.Compare(x, y))
}

func leadingNumber(text string, value int64) (_ int64, digits int) {
	for _, r := range text {
		if !unicode.IsDigit(r) {
			break
		}
		value, digits = value*10+int64(r-'0'), digits+1
	}
	return value, digits
}
