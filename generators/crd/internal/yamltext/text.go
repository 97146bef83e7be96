package yamltext

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// text writes a string. A key stays on one line, and a value is folded at a space after foldColumn.
func (w *writer) text(text string, indent int, isKey bool) {
	switch style := styleOf(text); {
	case style == literal:
		w.block(text, indent)
	case style == plain && (isKey || w.column+len(text) <= foldColumn):
		w.put(text)
	default:
		w.folded(text, style, indent, isKey)
	}
}

var quotes = map[style]string{singleQuoted: "'", doubleQuoted: `"`}

func (w *writer) folded(text string, style style, indent int, isKey bool) {
	w.put(quotes[style])
	// After a byte order mark at the start, the library escapes every character.
	escapesAll := strings.HasPrefix(text, "\ufeff")
	for i, r := range text {
		isFirstSpace := r == ' ' && i > 0 && text[i-1] != ' ' && i < len(text)-1
		mayFold := isFirstSpace && !isKey && w.column > foldColumn
		switch {
		case style == doubleQuoted && (escapesAll || !isPrintable(r) || isBreak(r) || r == '"' || r == '\\'):
			w.put(escape(r))
		case mayFold && text[i+1] != ' ':
			w.startLine(indent)
		case mayFold && style == doubleQuoted:
			w.startLine(indent)
			w.put(`\`)
		case style == singleQuoted && r == '\'':
			w.inLine("''", indent)
		default:
			w.inLine(text[i:i+utf8.RuneLen(r)], indent)
		}
	}
	w.put(quotes[style])
}

// inLine writes a line break, or else a part of a line. It indents the first part of each line.
func (w *writer) inLine(part string, indent int) {
	if first, _ := utf8.DecodeRuneInString(part); isBreak(first) {
		w.WriteString(part)
		w.column, w.hasContent = 0, false
		return
	}
	if part == "" {
		return
	}
	if !w.hasContent {
		w.startLine(indent)
	}
	w.put(part)
}

var shortEscapes = map[rune]string{
	0: "0", '\a': "a", '\b': "b", '\t': "t", '\n': "n", '\v': "v", '\f': "f", '\r': "r", 0x1b: "e",
	'"': `"`, '\\': `\`, 0x85: "N", 0xa0: "_", 0x2028: "L", 0x2029: "P",
}

func escape(r rune) string {
	switch {
	case shortEscapes[r] != "":
		return `\` + shortEscapes[r]
	case r <= 0xff:
		return fmt.Sprintf(`\x%02X`, r)
	case r <= 0xffff:
		return fmt.Sprintf(`\u%04X`, r)
	}
	return fmt.Sprintf(`\U%08X`, r)
}

// block starts with a header, which gives the indentation where the first line would not
// show it, and says how many line breaks the text ends in: - for none, and + for several.
func (w *writer) block(text string, indent int) {
	w.put("|")
	if first, _ := utf8.DecodeRuneInString(text); first == ' ' || isBreak(first) {
		w.put(fmt.Sprint(step))
	}
	switch body := strings.TrimRightFunc(text, isBreak); {
	case body == text:
		w.put("-")
	case body == "" || utf8.RuneCountInString(text[len(body):]) > 1:
		w.put("+")
	}
	w.startLine(0)
	start := 0
	for i, r := range text {
		if (r < ' ' || r > '~') && isBreak(r) {
			w.inLine(text[start:i], indent)
			start = i + utf8.RuneLen(r)
			w.inLine(text[i:start], indent)
		}
	}
	w.inLine(text[start:], indent)
}
