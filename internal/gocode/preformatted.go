package gocode

import (
	"bytes"
	"go/ast"
	"go/doc/comment"
	"go/token"
	"go/types"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/output"
)

// Formatting takes longer than all else that a file needs. So the declarations that there are
// most of are written in gofmt's layout from the start, and stand at the end of their file.
// They are parsed with the rest, but not printed again.

// Append adds such a declaration, with a doc comment. It takes its names from TypeText and RefText.
func (f *File) Append(doc []string, declaration string) {
	f.preformatted.WriteByte('\n')
	writeDoc(&f.preformatted, doc)
	f.preformatted.WriteString(declaration)
	f.preformatted.WriteByte('\n')
}

// writeDoc has the library that gofmt uses lay out lists, headings and code.
func writeDoc(to *bytes.Buffer, lines []string) {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRightFunc(line, unicode.IsSpace) + "\n")
	}
	laidOut := new(comment.Printer).Comment(new(comment.Parser).Parse(text.String()))
	for line := range bytes.Lines(laidOut) {
		line = bytes.TrimRightFunc(line, unicode.IsSpace)
		to.WriteString("//")
		if len(line) > 0 && line[0] != '\t' {
			to.WriteByte(' ')
		}
		to.Write(line)
		to.WriteByte('\n')
	}
}

// RefText is Ref for Append.
func (f *File) RefText(pkg, name string) string { return f.prefixOf(pkg) + name }

// TypeText is TypeOf for Append.
func (f *File) TypeText(t types.Type) string {
	text := types.TypeString(t, func(p *types.Package) string { return strings.TrimSuffix(f.prefixOf(p.Path()), ".") })
	// The members of an unnamed struct or interface get lines of their own.
	f.needsFormat = f.needsFormat || strings.Count(text, "{") > strings.Count(text, "{}")
	return text
}

// prefixOf imports a package, and returns what stands before its names.
func (f *File) prefixOf(pkg string) string {
	if pkg == f.self {
		return ""
	}
	// jennifer imports what it has rendered.
	if !f.isReferenced[pkg] {
		f.Fail(jen.Add(f.Ref(pkg, "X")).RenderWithFile(io.Discard, f.File))
	}
	return f.aliases[pkg] + "."
}

// Copy returns a job for source that gofmt has formatted, but for the paths of its imports.
func (h Header) Copy(path, source string) output.Job {
	return h.job(path, func(to *bytes.Buffer) (preformatted, error) {
		// A checkout for Windows may have changed the line ends.
		to.WriteString(strings.ReplaceAll(source, "\r\n", "\n"))
		return afterImports, nil
	})
}

// preformatted returns the offset in a file's source from which it needs no formatting.
type preformatted func(file *token.File, syntax *ast.File) int

func nothing(file *token.File, _ *ast.File) int { return file.Size() }

func afterImports(file *token.File, syntax *ast.File) int {
	end := syntax.Name.End()
	for _, declaration := range syntax.Decls {
		if group, isGroup := declaration.(*ast.GenDecl); isGroup && group.Tok == token.IMPORT {
			end = group.End()
		}
	}
	nextLine := file.PositionFor(end, false).Line + 1
	if nextLine > file.LineCount() {
		return file.Size()
	}
	return file.Offset(file.LineStart(nextLine))
}

// cutAt drops what starts at or after a position.
func cutAt(syntax *ast.File, end token.Pos) {
	syntax.Decls = slices.DeleteFunc(syntax.Decls, func(d ast.Decl) bool { return d.Pos() >= end })
	syntax.Comments = slices.DeleteFunc(syntax.Comments, func(c *ast.CommentGroup) bool { return c.Pos() >= end })
}
