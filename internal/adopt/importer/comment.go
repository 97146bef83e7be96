package importer

import (
	"go/ast"
	"strings"
	"unicode"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// comment is a description as Go has it.
type comment struct {
	// text is whole lines, or empty.
	text string
	// description is what a schema gets from the text. Where that is not the original, an override puts it right.
	description string
}

func commentFor(description string) comment {
	if strings.TrimSpace(description) == "" {
		return comment{}
	}
	lines := strings.Split(strings.Map(printable, description), "\n")
	// A line of dashes ends a description, and so keeps the line end before it.
	if strings.HasSuffix(description, "\n") {
		lines = append(lines, "---")
	}
	group := &ast.CommentGroup{}
	for i, line := range lines {
		if text := strings.TrimSpace(line); strings.HasPrefix(text, "+") {
			lines[i] = `\` + text // or it would be a marker
		}
		group.List = append(group.List, &ast.Comment{Text: "// " + lines[i]})
	}
	return comment{commentLines(lines), load.DescriptionIn(group)}
}

// printable replaces what Go source may not hold, or what would hide or reorder the text around it.
func printable(r rune) rune {
	if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
		return r
	}
	return ' '
}

func commentLines(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight("// "+line, " \t") + "\n")
	}
	return text.String()
}
