package yamltext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// style is one of YAML's ways to write a text.
type style int

const (
	plain style = iota
	singleQuoted
	doubleQuoted
	// literal is a block of lines after a bar.
	literal
)

// styleOf returns the first style that can hold a text, in the library's order of preference.
func styleOf(text string) style {
	var previous rune
	hasBreak, hasSpaceAfterBreak := false, false
	for _, r := range text {
		// Most characters are of no interest.
		if ' ' < r && r <= '~' {
			previous = r
			continue
		}
		if !isPrintable(r) || previous == ' ' && isBreak(r) {
			return doubleQuoted
		}
		hasBreak = hasBreak || isBreak(r)
		hasSpaceAfterBreak = hasSpaceAfterBreak || r == ' ' && isBreak(previous)
		previous = r
	}
	switch hasLines := strings.Contains(text, "\n"); {
	case hasLines && previous != ' ':
		return literal
	case hasLines || hasSpaceAfterBreak || readsAsOtherType(text):
		return doubleQuoted
	case hasBreak || hasSyntax(text):
		return singleQuoted
	}
	return plain
}

func isPrintable(r rune) bool {
	return r == '\n' || ' ' <= r && r <= '~' || 0xa0 <= r && r <= 0xfffd && r != '\ufeff'
}

func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// hasSyntax reports whether a parser would take a part of a line for something else than text.
func hasSyntax(line string) bool {
	opensItem := strings.IndexByte("-?", line[0]) >= 0 && (len(line) == 1 || line[1] == ' ')
	isMarker := strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")
	hasOddStart := strings.IndexByte(" #,[]{}&*!|>'\"%@`", line[0]) >= 0
	hasOddEnd := strings.IndexByte(" :", line[len(line)-1]) >= 0
	return opensItem || isMarker || hasOddStart || hasOddEnd || strings.Contains(line, ": ") || strings.Contains(line, " #")
}

var (
	keywords = strings.Fields("y Y yes Yes YES n N no No NO true True TRUE false False FALSE on On ON off Off OFF ~ null Null NULL " +
		".nan .NaN .NAN .inf .Inf .INF +.inf +.Inf +.INF -.inf -.Inf -.INF")
	decimal     = regexp.MustCompile(`^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$`)
	sexagesimal = regexp.MustCompile(`^[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?$`)
	timeLayouts = []string{"2006-1-2T15:4:5.999999999Z07:00", "2006-1-2t15:4:5.999999999Z07:00", "2006-1-2 15:4:5.999999999", "2006-1-2"}
)

// readsAsOtherType reports whether YAML 1.1 takes a text without quotes for null, a boolean, a number or a time.
func readsAsOtherType(text string) bool {
	if text == "" || len(text) <= len("false") && slices.Contains(keywords, text) {
		return true
	}
	if text[0] == '.' {
		_, err := strconv.ParseFloat(text, 64)
		return err == nil
	}
	if strings.IndexByte("+-0123456789", text[0]) < 0 {
		return false
	}
	digits := strings.ReplaceAll(text, "_", "")
	_, notSigned := strconv.ParseInt(digits, 0, 64)
	_, notUnsigned := strconv.ParseUint(digits, 0, 64)
	_, notFloat := strconv.ParseFloat(digits, 64)
	isTime := func(layout string) bool {
		_, err := time.Parse(layout, text)
		return err == nil
	}
	return notSigned == nil || notUnsigned == nil || notFloat == nil && decimal.MatchString(digits) ||
		sexagesimal.MatchString(text) || slices.ContainsFunc(timeLayouts, isTime)
}

var nextLines = regexp.MustCompile(`( *\x{85})+ *`)

// asParsed returns a text as it is after the library has encoded it as JSON and parsed that as YAML. A character
// that a length limit has cut in half becomes U+FFFD, and the text is folded at each NEL (U+0085).
func asParsed(text string) string {
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	if !strings.Contains(text, "\u0085") {
		return text
	}
	return nextLines.ReplaceAllStringFunc(text, func(gap string) string {
		if count := strings.Count(gap, "\u0085"); count > 1 {
			return strings.Repeat("\n", count-1)
		}
		return " "
	})
}
