package gocode

import (
	"bytes"
	"errors"
	"go/types"
	"regexp"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Packages that generated code imports.
const (
	Context       = "context"
	Errors        = "errors"
	JSON          = "encoding/json"
	Time          = "time"
	MetaV1        = load.MetaV1
	ManagedFields = "k8s.io/apimachinery/pkg/util/managedfields"
	Runtime       = "k8s.io/apimachinery/pkg/runtime"
	Schema        = "k8s.io/apimachinery/pkg/runtime/schema"
	Types         = "k8s.io/apimachinery/pkg/types"
	UtilRuntime   = "k8s.io/apimachinery/pkg/util/runtime"
	Watch         = "k8s.io/apimachinery/pkg/watch"
	ApplyRequest  = "k8s.io/client-go/util/apply"
	Gentype       = "k8s.io/client-go/gentype"
	Testing       = "k8s.io/client-go/testing"
)

// File is a jennifer file that names its imports itself, since jennifer would
// call two packages v1 and v11.
type File struct {
	*jen.File
	self               string
	aliases            map[string]string
	taken              map[string]bool
	takenPattern       *regexp.Regexp
	err                error
	isNamedAfterFolder func(importPath string) bool
}

// locals are the variables of generated code, which must not hide an import.
var locals = strings.Fields("b c i k v cs ctx data entries err fake in items kind list name namespace " +
	"obj opts out request result value values")

// Code returns a job for a file of the package pkg in folder, built with jennifer.
func (h Header) Code(folder model.Folder, pkg, name string, build func(f *File)) output.Job {
	return h.Text(folder.File(name), func(source *bytes.Buffer) error {
		f := &File{
			File:    jen.NewFilePathName(folder.Path, pkg),
			self:    folder.Path,
			aliases: map[string]string{},
			taken:   map[string]bool{},

			isNamedAfterFolder: h.IsNamedAfterFolder,
		}
		f.NoFormat = true
		f.Reserve(locals...)
		build(f)
		var text bytes.Buffer
		err := errors.Join(f.err, f.Render(&text))
		writeWithGroupedImports(source, text.String())
		return err
	})
}

// CodeIn is Code for a file in one of the user's packages. Its imports keep clear of that package's names.
func (h Header) CodeIn(pkg *load.Package, name string, build func(f *File)) output.Job {
	return h.Code(model.Folder{Dir: pkg.Dir, Path: pkg.Path}, pkg.Name, name, func(f *File) {
		for declared := range pkg.Declared {
			f.Reserve(declared)
		}
		build(f)
	})
}

// Fail makes the file's job fail with err, if that is not nil.
func (f *File) Fail(err error) { f.err = errors.Join(f.err, err) }

// Reserve keeps imports from taking the names.
func (f *File) Reserve(names ...string) {
	for _, name := range names {
		f.taken[name] = true
	}
}

// ReservePattern keeps imports from taking any name that matches.
func (f *File) ReservePattern(pattern *regexp.Regexp) { f.takenPattern = pattern }

// Ref returns a reference to a name in a package, which is then imported.
func (f *File) Ref(pkg, name string) *jen.Statement {
	if _, known := f.aliases[pkg]; !known && pkg != f.self {
		f.Alias(pkg, "")
	}
	return jen.Qual(pkg, name)
}

// Pointer returns a pointer to a named type.
func (f *File) Pointer(name model.TypeName) *jen.Statement {
	return jen.Op("*").Add(f.Ref(name.Package, name.Name))
}

// New returns the address of a new value of a named type.
func (f *File) New(name model.TypeName) *jen.Statement {
	return jen.Op("&").Add(f.Ref(name.Package, name.Name)).Values()
}

// TypeOf returns the Go syntax of a type.
func (f *File) TypeOf(t types.Type) *jen.Statement {
	return f.expand(TypeText(t))
}

// GroupVersion returns an API package's schema.GroupVersion.
func (f *File) GroupVersion(api model.API) *jen.Statement {
	return f.expand(groupVersionText(api))
}

// Decl starts a declaration with its doc comment.
func (f *File) Decl(doc ...string) *jen.Statement {
	f.Line()
	for _, line := range doc {
		f.Comment(strings.TrimSpace("// " + line))
	}
	return f.Null()
}

// Lines is a call or literal with one item to a line.
func Lines(open, closing string, items ...jen.Code) *jen.Statement {
	return jen.Custom(jen.Options{Open: open, Close: closing, Separator: ",", Multi: true}, items...)
}

// ReturnOnError is the usual check of err in a function that returns a pointer too.
func ReturnOnError() *jen.Statement {
	return jen.If(jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Nil(), jen.Err()))
}

// IDs returns identifiers, such as for a call.
func IDs(names ...string) []jen.Code {
	code := make([]jen.Code, len(names))
	for i, name := range names {
		code[i] = jen.Id(name)
	}
	return code
}

// RawYAML returns YAML as a raw string literal. The YAML encoder has escaped all that a raw string cannot hold, except backquotes.
func RawYAML(text []byte) *jen.Statement {
	return jen.Id("`" + strings.ReplaceAll(string(text), "`", "` + \"`\" + `") + "`")
}
