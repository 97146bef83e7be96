package load

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/parallel"
)

// prepare parses the packages that are not parsed yet, and their markers.
func (prog *Program) prepare(report *diag.List, pkgs ...*Package) {
	type source struct {
		p    *Package
		path string
	}
	var fresh []*Package
	var sources []source
	for _, p := range pkgs {
		if p.parsed {
			continue
		}
		p.parsed = true
		fresh = append(fresh, p)
		p.Loaded.Syntax = []*ast.File{}
		for _, path := range p.Loaded.GoFiles {
			if !prog.skips(p, path) {
				sources = append(sources, source{p, path})
			}
		}
	}
	files := parallel.Map(sources, func(s source) *ast.File { return prog.parseFile(s.path, report) })
	for i, file := range files {
		if p := sources[i].p; file == nil {
			p.broken = true
		} else {
			p.Loaded.Syntax = append(p.Loaded.Syntax, file)
		}
	}
	parallel.Each(fresh, func(p *Package) {
		prog.collectMarkers(p)
		prog.indexTypes(p)
		if p.IsRoot() {
			prog.indexDeclarations(p)
		}
	})
}

// skips reports whether a file of a package is left unparsed.
func (l *Listing) skips(p *Package, path string) bool {
	return l.IsOutput(p, path) || isKubernetesBulk(p.Path, filepath.Base(path))
}

// isKubernetesBulk knows the files that are most of the bytes of Kubernetes' API
// packages, and declare no types. Other projects' protobuf files do declare some.
func isKubernetesBulk(importPath, file string) bool {
	if file != "generated.pb.go" && file != "types_swagger_doc_generated.go" {
		return false
	}
	modules := []string{"k8s.io/api/", "k8s.io/apimachinery/", "k8s.io/apiextensions-apiserver/"}
	return slices.ContainsFunc(modules, func(prefix string) bool { return strings.HasPrefix(importPath, prefix) })
}

// read records the digest of the very bytes that the run is based on.
func (prog *Program) read(path string) ([]byte, error) {
	source, err := os.ReadFile(path)
	digest := sha256.Sum256(source)
	prog.inputsMu.Lock()
	defer prog.inputsMu.Unlock()
	prog.Inputs[path] = digest
	return source, err
}

// IsUTF16 reports whether content starts with that encoding's byte order mark.
func IsUTF16(content []byte) bool {
	return bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff"))
}

func (prog *Program) parseFile(path string, report *diag.List) *ast.File {
	source, err := prog.read(path)
	if err != nil {
		report.Addf(diag.BadPackage, token.Position{Filename: path}, "%v; make the file readable", errors.Unwrap(err))
		return nil
	}
	if IsUTF16(source) {
		report.Addf(diag.BadPackage, token.Position{Filename: path, Line: 1}, "the file is UTF-16; save it as UTF-8")
		return nil
	}
	file, err := parser.ParseFile(prog.fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
	if list, failed := errors.AsType[scanner.ErrorList](err); failed {
		fix := "fix the Go syntax"
		if strings.Contains(list[0].Msg, "UTF-8") {
			fix = "save the file as UTF-8"
		}
		report.Addf(diag.BadPackage, list[0].Pos, "%s; %s", list[0].Msg, fix)
		return nil
	}
	return file
}
