package load

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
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
	return proseOf(comment)
}

// Prose returns the field's comment without its markers.
func (f *Field) Prose() string { return proseOf(f.Node.Doc) }

// proseOf also leaves out what controller-gen does: TODO lines, and all after a line of three dashes.
func proseOf(comment *ast.CommentGroup) string {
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

// Constant is one of a type's.
type Constant struct {
	// Value is as Go writes it.
	Value, Prose string
}

// Constants returns those of the type in its own package, in their order.
func (t *Type) Constants() []Constant {
	var all []Constant
	for _, file := range t.Package.Loaded.Syntax {
		for _, decl := range file.Decls {
			if group, isGroup := decl.(*ast.GenDecl); isGroup && group.Tok == token.CONST {
				all = append(all, t.constantsIn(group)...)
			}
		}
	}
	return all
}

func (t *Type) constantsIn(group *ast.GenDecl) []Constant {
	var all []Constant
	for _, spec := range group.Specs {
		values := spec.(*ast.ValueSpec)
		comment := cmp.Or(values.Doc, values.Comment)
		if comment == nil && len(group.Specs) == 1 {
			comment = group.Doc
		}
		for _, name := range values.Names {
			if c, isConstant := t.Package.Loaded.TypesInfo.Defs[name].(*types.Const); isConstant && c.Type() == t.Go() && c.Exported() {
				all = append(all, Constant{c.Val().ExactString(), proseOf(comment)})
			}
		}
	}
	return all
}
