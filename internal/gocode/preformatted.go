package gocode

import (
	"bytes"
	"go/ast"
	"go/doc/comment"
	"go/parser"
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

// Append adds such a declaration, with a doc comment. It takes its names from TypeText and Import.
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

// TypeText is TypeOf for Append.
func (f *File) TypeText(t types.Type) string {
	text := types.TypeString(t, func(p *types.Package) string { return f.Import(p.Path()) })
	// The members of an unnamed struct or interface get lines of their own.
	f.needsFormat = f.needsFormat || strings.Count(text, "{") > strings.Count(text, "{}")
	return text
}

// Import returns a package's name for Append, which is empty for the file's own.
func (f *File) Import(pkg string) string {
	if pkg == f.self {
		return ""
	}
	// jennifer imports what it has rendered.
	if !f.isReferenced[pkg] {
		f.Fail(jen.Add(f.Ref(pkg, "X")).RenderWithFile(io.Discard, f.File))
	}
	return f.aliases[pkg]
}

// Copy returns a job for source that gofmt has formatted. Its imports are sorted again, once their paths are replaced.
func (h Header) Copy(path, source string, paths *strings.Replacer) output.Job {
	return h.job(path, func(to *bytes.Buffer) (preformatted int, err error) {
		// A checkout for Windows may have changed the line ends.
		text := paths.Replace(strings.ReplaceAll(source, "\r\n", "\n"))
		to.WriteString(text)
		rest, err := afterImports(text)
		return len(rest), err
	})
}

// afterImports returns the lines that follow the package clause and the imports.
func afterImports(source string) (string, error) {
	head, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	_, rest, _ := strings.Cut(source[head.End()-head.FileStart:], "\n")
	return rest, nil
}

// cutAt drops what starts at or after a position.
func cutAt(syntax *ast.File, end token.Pos) {
	syntax.Decls = slices.DeleteFunc(syntax.Decls, func(d ast.Decl) bool { return d.Pos() >= end })
	syntax.Comments = slices.DeleteFunc(syntax.Comments, func(c *ast.CommentGroup) bool { return c.Pos() >= end })
}
