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

const urlPattern = `https?://[\w./#?=&%+~:@-]*[\w/]`

// notPlain matches what a comment has that is not shown as plain text: code, a link with a label, and a URL.
var notPlain = regexp.MustCompile("`[^`]+`|" + `\[[^\[\]]+\]\(` + urlPattern + `\)|` + urlPattern)

func inline(text string) string {
	var out strings.Builder
	for {
		match := notPlain.FindStringIndex(text)
		if match == nil {
			return out.String() + escape(text)
		}
		// An exclamation mark before a link would make it an image.
		before, isExclaimed := strings.CutSuffix(escape(text[:match[0]]), "!")
		out.WriteString(before)
		if isExclaimed {
			out.WriteString("&#33;")
		}
		switch found := text[match[0]:match[1]]; found[0] {
		case '`':
			out.WriteString(code(strings.Trim(found, "`")))
		case '[':
			label, url, _ := strings.Cut(found[1:len(found)-1], "](")
			fmt.Fprintf(&out, "[%s](%s)", escape(strings.ReplaceAll(label, "`", "")), url)
		default:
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

// paragraphs returns each paragraph of a comment as one line, with a line break before each item of a list.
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
