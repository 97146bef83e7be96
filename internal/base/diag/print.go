package diag

import (
	"fmt"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Formats lists the values of --format.
var Formats = []string{"text", "json", "github", "sarif", "markdown"}

// Printer writes findings in one format.
type Printer struct {
	Format string
	// Base is the folder that file names are made relative to.
	Base string
	// ProjectFile is named by the findings that have no file, in the formats that need a file for each finding.
	ProjectFile string
	// ShowSource adds the offending line to the text format.
	ShowSource bool
}

// Print writes found to w.
func (p Printer) Print(w io.Writer, found []Diagnostic) error {
	found = OnePerCause(found)
	relative := make([]Diagnostic, len(found))
	for i, d := range found {
		d.Pos.Filename = Relative(p.Base, d.Pos.Filename)
		relative[i] = d
	}
	switch p.Format {
	case "json":
		return printJSON(w, relative)
	case "sarif":
		return p.printSARIF(w, found)
	}
	var text strings.Builder
	switch p.Format {
	case "github":
		for _, d := range found {
			text.WriteString(p.githubAnnotation(d))
		}
	case "markdown":
		text.WriteString(markdownTable(relative))
	default:
		for i, d := range relative {
			text.WriteString(d.Error() + "\n" + indented(d.Detail))
			if p.ShowSource {
				text.WriteString(sourceExcerpt(found[i].Pos))
			}
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// Relative shortens path against base, unless it lies far outside.
func Relative(base, path string) string {
	if rel, err := filepath.Rel(base, path); err == nil && path != "" && len(rel) < len(path) {
		path = rel
	}
	return filepath.ToSlash(path)
}

// Nearby names a second position in a message that stands at from.
func Nearby(from, pos token.Position) string {
	return fmt.Sprintf("%s:%d", Relative(filepath.Dir(from.Filename), pos.Filename), pos.Line)
}

// indented starts each line with a bar, since a CI runner reads a command even after spaces.
func indented(detail string) string {
	var text strings.Builder
	for line := range strings.Lines(detail) {
		text.WriteString("    | " + OneLine(strings.TrimSuffix(line, "\n")) + "\n")
	}
	return text.String()
}

func sourceExcerpt(pos token.Position) string {
	line, before, isRead := sourceLine(pos)
	if !isRead {
		return ""
	}
	return fmt.Sprintf("    %s\n    %s^\n", OneLine(line), strings.Repeat(" ", len([]rune(before))))
}

// sourceLine returns the line of a position, and its part before the column.
func sourceLine(pos token.Position) (line, before string, isRead bool) {
	source, err := os.ReadFile(pos.Filename)
	lines := strings.Split(string(source), "\n")
	if err != nil || pos.Line < 1 || pos.Line > len(lines) {
		return "", "", false
	}
	line = lines[pos.Line-1]
	return line, line[:min(max(pos.Column-1, 0), len(line))], true
}
