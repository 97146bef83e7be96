package docs

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// special holds what Markdown, a table, MDX or a template engine would act on.
const special = "\\`*_[]<>{}|&#~$"

func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsControl(r):
			escaped.WriteByte(' ')
		case strings.ContainsRune(special, r):
			// A backslash would not hide a brace from Jekyll or Hugo.
			fmt.Fprintf(&escaped, "&#%d;", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

var unsafeInSpan = regexp.MustCompile("[`|\n\r]|\\{[{%]|^ | $|^$")

func code(text string) string {
	if unsafeInSpan.MatchString(text) {
		return "<code>" + escape(text) + "</code>"
	}
	return "`" + text + "`"
}

// spanOrURL matches the two things in a comment that are not shown as plain text.
var spanOrURL = regexp.MustCompile("`[^`]+`|https?://[\\w./#?=&%+~:@-]*[\\w/]")

func inline(text string) string {
	var out strings.Builder
	for {
		match := spanOrURL.FindStringIndex(text)
		if match == nil {
			return out.String() + escape(text)
		}
		out.WriteString(escape(text[:match[0]]))
		if found := text[match[0]:match[1]]; found[0] == '`' {
			out.WriteString(code(strings.Trim(found, "`")))
		} else {
			fmt.Fprintf(&out, "[%s](%s)", escape(found), found)
		}
		text = text[match[1]:]
	}
}

var (
	blankLine = regexp.MustCompile(`\n\s*\n`)
	itemStart = regexp.MustCompile(`\n[ \t]*([-*] |\d+[.)] )`)
	// blockStart matches the starts of a paragraph that would make it a list, a heading or a statement of MDX.
	blockStart = regexp.MustCompile(`^([-+=:!]|\d+[.)]|import|export)`)
)

const lineBreak = " <br/>"

// paragraphs returns each of a comment on one line, with the items of its lists still apart.
func paragraphs(comment string) []string {
	var all []string
	for _, paragraph := range blankLine.Split(strings.TrimSpace(comment), -1) {
		var lines []string
		for line := range strings.SplitSeq(itemStart.ReplaceAllString(paragraph, "\x00$1"), "\x00") {
			lines = append(lines, inline(strings.Join(strings.Fields(line), " ")))
		}
		text := strings.Join(lines, lineBreak)
		if blockStart.MatchString(text) {
			text = fmt.Sprintf("&#%d;%s", text[0], text[1:])
		}
		all = append(all, text)
	}
	return all
}

func block(comment string) string { return strings.Join(paragraphs(comment), "\n\n") }
func cell(comment string) string  { return strings.Join(paragraphs(comment), lineBreak+lineBreak) }
