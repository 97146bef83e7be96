// Package gocode is what the generators of Go share: file headers, import names and
// formatting. Fixed text is a template, and code that follows the shape of a type
// is built with jennifer; one File can hold both.
//
// A Header makes a job for one file. The job builds the text, parses it once, notes what it declares
// and uses for package symbols, and prints it as gofmt would. imports.go chooses the name of each
// import, and sorts the imports into groups.
package gocode

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Header is the top of a generated file.
type Header struct {
	// Constraint is a //go:build expression, or empty.
	Constraint string
	// Boilerplate is the user's comment, such as a licence.
	Boilerplate string
	// Source names the API package, if the file is about one only, and its CRD.
	Source string

	// IsNamedAfterFolder tells the packages that need no alias. If it is nil, only Go's own and Kubernetes' are known to be.
	IsNamedAfterFolder func(importPath string) bool

	// These go to the file's job.
	Sources []string
	Origin  token.Position
	Needs   []symbols.Use
}

// ForGroup returns the header of a file about one API package.
func (h Header) ForGroup(gv *model.GroupVersion) Header {
	h.Source = gv.Package
	h.Sources = []string{gv.Package}
	if len(gv.Kinds) > 0 {
		h.Origin = gv.Kinds[0].Type.Pos
	}
	return h
}

// InPackage returns the header of a file that is generated into one of the user's packages.
func (h Header) InPackage(origin token.Position, sources ...string) Header {
	h.Constraint = "!" + load.IgnoreTag
	h.Origin = origin
	h.Sources = sources
	return h
}

// ForKind returns the header of a file about one kind.
func (h Header) ForKind(k *model.Kind) Header {
	h = h.ForGroup(k.GroupVersion)
	h.Source = k.Source()
	h.Origin = k.Type.Pos
	h.Needs = nil
	for _, t := range k.Objects() {
		h.Needs = append(h.Needs, symbols.Use{Package: t.Package.Path, Name: t.Name + ".DeepCopyObject"})
	}
	return h
}

func (h Header) String() string {
	var text strings.Builder
	if h.Constraint != "" {
		text.WriteString("//go:build " + h.Constraint + "\n\n")
	}
	if boilerplate := strings.TrimSpace(h.Boilerplate); boilerplate != "" {
		text.WriteString(boilerplate + "\n\n")
	}
	text.WriteString(load.OwnHeader + "\n")
	if h.Source != "" {
		text.WriteString(load.SourcePrefix + strings.Join(strings.Fields(h.Source), " ") + "\n")
	}
	return text.String() + "\n"
}

// Text returns a job that formats source below the header.
func (h Header) Text(path string, write func(source *bytes.Buffer) error) output.Job {
	summary := &symbols.File{}
	render := func() ([]byte, error) {
		source := bytes.NewBufferString(h.String())
		if err := write(source); err != nil {
			return nil, err
		}
		fset := token.NewFileSet()
		syntax, err := parser.ParseFile(fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("the generated code is not valid Go: %w", err)
		}
		ast.SortImports(fset, syntax)
		*summary = symbols.OfGenerated(fset, syntax)
		source.Reset()
		err = gofmt.Fprint(source, fset, syntax)
		return source.Bytes(), err
	}
	return output.Job{Path: path, Sources: h.Sources, Origin: h.Origin, Needs: h.Needs, Render: render, Summary: summary}
}

// Copy returns a job for a file of package shipped, with other paths in its imports.
func (h Header) Copy(path, source string, paths *strings.Replacer) output.Job {
	return h.Text(path, func(to *bytes.Buffer) error {
		_, err := paths.WriteString(to, source)
		return err
	})
}

// gofmt has the settings of go/format, which would not share the syntax that it parses.
var gofmt = printer.Config{Mode: printer.UseSpaces | printer.TabIndent, Tabwidth: 8}

// Doc returns a job for a doc.go.
func (h Header) Doc(path, pkg, sentence string) output.Job {
	return h.Text(path, func(source *bytes.Buffer) error {
		_, err := fmt.Fprintf(source, "// Package %s %s\npackage %s\n", pkg, sentence, pkg)
		return err
	})
}
