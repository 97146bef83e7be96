package vet

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Compile loads the code to check, with one go command for each module.
func Compile(ctx context.Context, wanted load.Request) ([]*packages.Package, error) {
	var err error
	if wanted.Tags, err = load.BuildTags(ctx, wanted.Module.GoDir(), wanted.Tags); err != nil {
		return nil, err
	}
	byModule, folders, err := load.Match(ctx, wanted)
	if err != nil {
		return nil, err
	}
	if refusals := wanted.Report.Sorted(); len(refusals) > 0 {
		return nil, refusals[0]
	}

	// With the dependencies' types taken from their source, the go command compiles none of them.
	settings := packages.Config{
		Context: ctx, Mode: packages.LoadAllSyntax | packages.NeedModule, Fset: token.NewFileSet(), ParseFile: parserFor(folders),
		BuildFlags: []string{"-tags=" + strings.Join(wanted.Tags, ",")},
	}
	var all []*packages.Package
	for _, moduleDir := range slices.Sorted(maps.Keys(byModule)) {
		settings.Dir = moduleDir
		if err := addFoldersOfHelpers(folders, settings, byModule[moduleDir]); err != nil {
			return nil, err
		}
		pkgs, err := packages.Load(&settings, byModule[moduleDir]...)
		if err != nil {
			return nil, err
		}
		all = append(all, pkgs...)
	}
	return all, nil
}

// addFoldersOfHelpers adds the folders of the dependencies whose functions package needs reads too.
func addFoldersOfHelpers(folders map[string]bool, settings packages.Config, patterns []string) error {
	settings.Mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps
	pkgs, err := packages.Load(&settings, patterns...)
	for p := range packages.Postorder(pkgs) {
		if needs.IsHelper(p) {
			folders[p.Dir] = true
		}
	}
	return err
}

// parserFor reads the files in the folders whole, and of all others only the declarations.
func parserFor(folders map[string]bool) func(*token.FileSet, string, []byte) (*ast.File, error) {
	return func(fset *token.FileSet, path string, source []byte) (*ast.File, error) {
		// What cgo has made of a file is in the build cache, under a name that does not say whose it is.
		if folders[filepath.Dir(path)] || filepath.Ext(path) != ".go" {
			return parser.ParseFile(fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
		}
		file, err := parser.ParseFile(fset, path, source, parser.SkipObjectResolution)
		for _, declaration := range file.Decls {
			if function, isFunc := declaration.(*ast.FuncDecl); isFunc && function.Body != nil {
				// An endless loop fits every signature.
				function.Body.List = []ast.Stmt{&ast.ForStmt{For: function.Body.Lbrace, Body: &ast.BlockStmt{}}}
			}
		}
		return file, err
	}
}

// CompileErrors returns what keeps the packages from being checked.
func CompileErrors(pkgs []*packages.Package) []diag.Diagnostic {
	const fix = "vet needs code that compiles, so run crdsmith generate and fix what go build reports"
	var inCode, fromGo []diag.Diagnostic
	for p := range packages.Postorder(pkgs) {
		// Without its functions' bodies, a dependency has imports that nothing uses.
		isChecked := slices.Contains(pkgs, p)
		inTypes := slices.IndexFunc(p.TypeErrors, func(err types.Error) bool { return isChecked || !err.Soft })
		other := slices.IndexFunc(p.Errors, func(err packages.Error) bool { return err.Kind != packages.TypeError })
		if inTypes >= 0 {
			first := p.TypeErrors[inTypes]
			inCode = append(inCode, diag.New(diag.BadPackage, p.Fset.Position(first.Pos), "%s; %s", first.Msg, fix))
		} else if other >= 0 {
			fromGo = append(fromGo, diag.New(diag.BadPackage, token.Position{}, "%v; %s", p.Errors[other], fix))
		}
	}
	// The go command would add advice to "go get" a client that is not generated yet.
	if len(inCode) > 0 {
		return diag.Sorted(inCode)
	}
	return diag.Sorted(fromGo)
}
