package load

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/version"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// flaw is a file's first syntax error, where the parser has found its way again.
//
// crdsmith reads declarations and comments only. So it can do without a part that it
// cannot parse, which may well be Go that is newer than its own parser.
type flaw struct {
	finding diag.Diagnostic
	// sparesTypes says that all errors are inside functions.
	sparesTypes bool
}

// parsedFile has no syntax, and a refusal instead, if the file is of no use at all.
type parsedFile struct {
	syntax  *ast.File
	flaw    *flaw
	refusal diag.Diagnostic
	digest  [sha256.Size]byte
}

func (s *Shared) parseFile(p *Package, path string) *parsedFile {
	source, err := os.ReadFile(path)
	parsed := &parsedFile{digest: sha256.Sum256(source)}
	switch {
	case err != nil:
		parsed.refusal = diag.New(diag.BadPackage, token.Position{Filename: path},
			"%v; make the file readable", errors.Unwrap(err))
		return parsed
	case IsUTF16(source):
		parsed.refusal = diag.New(diag.BadPackage, token.Position{Filename: path, Line: 1},
			"the file is UTF-16; save it as UTF-8")
		return parsed
	}
	const mode = parser.ParseComments | parser.SkipObjectResolution
	file, err := parser.ParseFile(s.fset, path, source, mode)
	errs, hasFailed := errors.AsType[scanner.ErrorList](err)
	if !hasFailed {
		parsed.syntax = file
		return parsed
	}

	finding := diag.New(diag.BadPackage, errs[0].Pos, "%s; %s", errs[0].Msg, syntaxFix(p, errs[0].Msg))
	// The parser has given up after a few errors, and passed over others on their lines.
	file, err = parser.ParseFile(s.fset, path, source, mode|parser.AllErrors)
	errs, _ = errors.AsType[scanner.ErrorList](err)
	if !s.hasEveryDeclaration(file, source) {
		parsed.refusal = finding
		return parsed
	}
	isOutsideFunctions := func(err *scanner.Error) bool { return !s.isInFunction(file, err.Pos.Offset) }
	parsed.syntax = file
	parsed.flaw = &flaw{finding: finding, sparesTypes: !slices.ContainsFunc(errs, isOutsideFunctions)}
	return parsed
}

func syntaxFix(p *Package, cause string) string {
	if strings.Contains(cause, "UTF-8") {
		return "save the file as UTF-8"
	}
	own := version.Lang(runtime.Version())
	if module := p.Loaded.Module; module != nil && version.Compare(version.Lang("go"+module.GoVersion), own) > 0 {
		return fmt.Sprintf("the module is written for Go %s, and this crdsmith reads only the Go that it was built with; "+
			"install it again with that Go", module.GoVersion)
	}
	return "fix the Go syntax"
}

// hasEveryDeclaration reports whether a file with errors has its declarations where
// its tokens and brackets say that they are. Then no comment has changed its owner.
func (s *Shared) hasEveryDeclaration(file *ast.File, source []byte) bool {
	var parsed []int
	for _, decl := range file.Decls {
		if _, isBad := decl.(*ast.BadDecl); isBad {
			return false
		}
		parsed = append(parsed, s.Position(decl.Pos()).Offset)
	}
	scanned, isBalanced := declarationOffsets(source)
	return isBalanced && len(parsed) > 0 && slices.Equal(parsed, scanned)
}

// declarationOffsets returns where the top-level statements after the package clause start.
func declarationOffsets(source []byte) (offsets []int, isBalanced bool) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, source, nil, 0)
	depth, previous := 0, token.ILLEGAL
	for {
		pos, tok, _ := s.Scan()
		if tok == token.EOF || depth < 0 {
			return offsets, depth == 0 && s.ErrorCount == 0
		}
		if depth == 0 && previous == token.SEMICOLON {
			offsets = append(offsets, file.Offset(pos))
		}
		switch tok {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth--
		}
		previous = tok
	}
}

func (s *Shared) isInFunction(file *ast.File, offset int) bool {
	return slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
		_, isFunction := decl.(*ast.FuncDecl)
		return isFunction && s.Position(decl.Pos()).Offset <= offset && offset <= s.Position(decl.End()).Offset
	})
}

// refuseFlawedTypes reports what keeps a package's types from being checked.
func (p *Package) refuseFlawedTypes(report *diag.List) {
	for _, f := range p.flaws {
		if !f.sparesTypes {
			p.broken = true
			report.Add(f.finding)
		}
	}
	for _, t := range p.Types {
		if first := p.Type(t.Name); first != t && t.Name != "_" {
			p.broken = true
			report.Addf(diag.BadPackage, t.Pos, "type %s is also declared at %s; remove or rename one",
				t.Name, diag.Nearby(t.Pos, first.Pos))
		}
	}
}
