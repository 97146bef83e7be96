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

	"sigs.k8s.io/controller-tools/pkg/loader"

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
		p.Loaded.CompiledGoFiles = slices.DeleteFunc(slices.Clone(p.Loaded.GoFiles), p.skips)
		p.Loaded.Syntax = []*ast.File{}
		for _, path := range p.Loaded.CompiledGoFiles {
			sources = append(sources, source{p, path})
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
		if p.Root {
			prog.indexDeclarations(p)
		}
	})
}

// skips reports whether a file is left unparsed. Kubernetes' protobuf and
// swagger files are most of its bytes and declare no API types.
func (p *Package) skips(path string) bool {
	name := filepath.Base(path)
	isKubernetes := strings.HasPrefix(p.Path, "k8s.io/api/") || strings.HasPrefix(p.Path, "k8s.io/apimachinery/") || strings.HasPrefix(p.Path, "k8s.io/apiextensions-apiserver/")
	return p.Root && p.Owned && IsOwnOutput(path) || isKubernetes && (name == "generated.pb.go" || name == "types_swagger_doc_generated.go")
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

func (prog *Program) indexTypes(p *Package) {
	p.byName = map[string]*Type{}
	loader.EachType(p.Loaded, func(file *ast.File, _ *ast.GenDecl, spec *ast.TypeSpec) {
		t := &Type{Package: p, Name: spec.Name.Name, Pos: prog.Position(spec.Pos()), Spec: spec, File: file, Markers: p.byNode[spec]}
		p.Types = append(p.Types, t)
		if p.byName[t.Name] == nil {
			p.byName[t.Name] = t
		}
		literal, isStruct := spec.Type.(*ast.StructType)
		if !isStruct {
			return
		}
		for _, node := range literal.Fields.List {
			field := Field{Owner: t, Node: node, Markers: p.byNode[node], JSON: ParseJSONTag(string(loader.ParseAstTag(node.Tag)))}
			names := node.Names
			if field.Embedded = len(names) == 0; field.Embedded {
				names = []*ast.Ident{{Name: baseName(node.Type), NamePos: node.Pos()}}
			}
			for _, name := range names {
				field.Name, field.Pos = name.Name, prog.Position(name.Pos())
				t.Fields = append(t.Fields, new(field))
			}
		}
	})
}

// baseName returns the name of the type in an embedded field or a receiver.
func baseName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.StarExpr:
		return baseName(expr.X)
	case *ast.IndexExpr:
		return baseName(expr.X)
	case *ast.IndexListExpr:
		return baseName(expr.X)
	}
	return ""
}

func (prog *Program) indexDeclarations(p *Package) {
	p.Declared = map[string]bool{}
	for _, file := range p.Loaded.Syntax {
		AddDeclarations(p.Declared, file)
	}
	for _, path := range p.Loaded.IgnoredFiles {
		if !isSource(path) || p.skips(path) || filepath.Base(path) == DeepcopyFile {
			continue
		}
		if source, err := prog.read(path); err == nil && bytes.Contains(source, []byte("!"+IgnoreTag)) {
			file, _ := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
			AddDeclarations(p.Declared, file)
		}
	}
}

// AddDeclarations records a file's top-level names, and Type.Method for its
// methods and those of its interfaces.
func AddDeclarations(declared map[string]bool, file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv != nil && len(decl.Recv.List) == 1 {
				declared[baseName(decl.Recv.List[0].Type)+"."+decl.Name.Name] = true
			} else {
				declared[decl.Name.Name] = true
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				addSpec(declared, spec)
			}
		}
	}
}

func addSpec(declared map[string]bool, spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			declared[name.Name] = true
		}
	case *ast.TypeSpec:
		declared[spec.Name.Name] = true
		if literal, ok := spec.Type.(*ast.InterfaceType); ok {
			for _, method := range literal.Methods.List {
				for _, name := range method.Names {
					declared[spec.Name.Name+"."+name.Name] = true
				}
			}
		}
	}
}
