package load

import (
	"go/ast"
	"regexp"
	"strings"
)

// Prose returns the type's comment without its markers.
func (t *Type) Prose() string {
	comment := t.Spec.Doc
	// Without parentheses, the comment belongs to the keyword.
	for _, decl := range t.File.Decls {
		if group, isGroup := decl.(*ast.GenDecl); isGroup && comment == nil && len(group.Specs) == 1 && group.Specs[0] == t.Spec {
			comment = group.Doc
		}
	}
	return ProseOf(comment)
}

// Prose returns the field's comment without its markers.
func (f *Field) Prose() string { return ProseOf(f.Node.Doc) }

// ProseOf also leaves out what controller-gen does: TODO lines, and all after a line of three dashes.
func ProseOf(comment *ast.CommentGroup) string {
	var lines []string
	for line := range strings.SplitSeq(comment.Text(), "\n") {
		trimmed := strings.TrimSpace(line)
		if trimmed == "---" {
			break
		}
		isSecondBlank := trimmed == "" && (len(lines) == 0 || lines[len(lines)-1] == "")
		if !strings.HasPrefix(trimmed, "+") && !strings.HasPrefix(trimmed, "TODO") && !isSecondBlank {
			lines = append(lines, line)
		}
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

var deprecation = regexp.MustCompile(`(?ms)^Deprecated:\s*(.*?)(\n\n|\z)`)

// DeprecationIn returns what follows "Deprecated:" in prose, on one line, or "".
func DeprecationIn(prose string) string {
	if !strings.Contains(prose, "Deprecated:") {
		return ""
	}
	match := deprecation.FindStringSubmatch(prose)
	if match == nil {
		return ""
	}
	return strings.Join(strings.Fields(match[1]), " ")
}
