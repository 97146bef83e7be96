package load

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

// Description returns the type's comment as a schema has it.
func (t *Type) Description() string { return DescriptionIn(t.comment()) }

func (t *Type) comment() *ast.CommentGroup {
	comment := t.Spec.Doc
	// Without parentheses, the comment belongs to the keyword.
	for _, decl := range t.File.Decls {
		if group, isGroup := decl.(*ast.GenDecl); isGroup && comment == nil && !group.Lparen.IsValid() && group.Specs[0] == t.Spec {
			comment = group.Doc
		}
	}
	return comment
}

// Description returns the field's comment as a schema has it.
func (f *Field) Description() string { return DescriptionIn(f.comment()) }

func (f *Field) comment() *ast.CommentGroup {
	if f.Node == nil {
		return nil
	}
	return f.Node.Doc
}

// DescriptionIn returns a comment as a schema has it. It drops the indentation of a comment with /* and */, as controller-gen does.
func DescriptionIn(comment *ast.CommentGroup) string {
	isBlock := func(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "/*") }
	return textOf(comment, comment != nil && slices.ContainsFunc(comment.List, isBlock))
}

// textOf leaves out what controller-gen does: markers, and outside fenced code each line
// that starts with TODO, and all from a line that starts with three dashes.
func textOf(comment *ast.CommentGroup, trimsLines bool) string {
	if comment == nil {
		return ""
	}
	isMarker := func(c *ast.Comment) bool {
		text, isLine := strings.CutPrefix(c.Text, "//")
		return isLine && strings.HasPrefix(strings.TrimSpace(text), "+")
	}
	prose := &ast.CommentGroup{List: slices.DeleteFunc(slices.Clone(comment.List), isMarker)}

	var kept []string
	isInCode := false
	for line := range strings.Lines(prose.Text()) {
		if line = strings.TrimSuffix(line, "\n"); trimsLines {
			line = strings.TrimSpace(line)
		}
		if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			isInCode = !isInCode
		}
		if !isInCode && strings.HasPrefix(line, "---") {
			break
		}
		if isInCode || !strings.HasPrefix(line, "TODO") {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

// Prose returns the type's comment for people.
func (t *Type) Prose() string { return proseIn(t.comment()) }

// Prose returns the field's comment for people.
func (f *Field) Prose() string { return proseIn(f.comment()) }

// proseIn also removes the blank lines that are left around what has been taken out.
func proseIn(comment *ast.CommentGroup) string {
	return blankLines.ReplaceAllString(strings.Trim(textOf(comment, false), "\n"), "\n\n")
}

var blankLines = regexp.MustCompile(`\n{3,}`)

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
