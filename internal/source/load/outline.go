package load

import (
	"bytes"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/markers"
)

// Outline is what the text of a package shows before it is parsed. It is enough to tell which
// packages have to be worked on together. It may claim too much, and never too little.
type Outline struct {
	// Groups holds the value of each +groupName.
	Groups []string
	// Uses are the packages that its declarations can name. A file with nothing but functions adds none.
	Uses []*Package
	// CopiesAllTypes is true only if the package certainly asks for deepcopy code as a whole.
	CopiesAllTypes bool

	// markerNames holds each word that follows a plus, up to any equals sign.
	markerNames sets.Set[string]
}

// MayHave reports whether the package may have any of the markers.
func (o *Outline) MayHave(definitions ...*markers.Definition) bool {
	for name := range o.markerNames {
		if slices.ContainsFunc(definitions, func(d *markers.Definition) bool { return strings.HasPrefix(name, d.Name) }) {
			return true
		}
	}
	return false
}

// Outlines returns the outlines of the roots and of the user's other packages. It reads through the cache's view
// of the files, so that no file is read a second time to learn whether it has changed.
func (l *Listing) Outlines(files *cache.Files) map[*Package]*Outline {
	own := slices.DeleteFunc(slices.Clone(l.All), func(p *Package) bool { return !p.TakesBlame() })
	outlines := map[*Package]*Outline{}
	for i, outline := range parallel.Map(own, func(p *Package) *Outline { return l.outlineOf(p, files) }) {
		outlines[own[i]] = outline
	}
	return outlines
}

func (l *Listing) outlineOf(p *Package, files *cache.Files) *Outline {
	o := &Outline{markerNames: sets.New[string]()}
	var asksForCopies, declinesCopies bool
	for _, path := range p.Loaded.GoFiles {
		if l.skips(p, path) {
			continue
		}
		// The parser reports a file that cannot be read.
		source := files.Read(path)
		o.addMarkers(source)
		declinesCopies = declinesCopies || bytes.Contains(source, []byte("generate=false")) || bytes.Contains(source, []byte("deepcopy-gen=false"))

		top, _ := parser.ParseFile(token.NewFileSet(), path, source, parser.ImportsOnly|parser.ParseComments|parser.SkipObjectResolution)
		for _, group := range top.Comments {
			lines := strings.Split(group.Text(), "\n")
			isAsked := slices.Contains(lines, "+"+markers.ObjectGenerate.Name+"=true") || slices.Contains(lines, "+"+markers.DeepcopyGen.Name+"=package")
			asksForCopies = asksForCopies || isAsked && group.End() < top.Package
		}
		var added []*Package
		for _, importPath := range ImportsOf(top) {
			if used := l.byLoaded[p.Loaded.Imports[importPath]]; used != nil && !slices.Contains(o.Uses, used) {
				added = append(added, used)
			}
		}
		// Only a package of the user's can tie this one to others, so only that is worth the scan.
		if !slices.ContainsFunc(added, (*Package).TakesBlame) || !declaresOnlyFunctions(source) {
			o.Uses = append(o.Uses, added...)
		}
	}
	o.CopiesAllTypes = asksForCopies && !declinesCopies
	return o
}

func (o *Outline) addMarkers(source []byte) {
	for _, rest, found := bytes.Cut(source, []byte("+")); found; _, rest, found = bytes.Cut(rest, []byte("+")) {
		line, _, _ := bytes.Cut(rest, []byte("\n"))
		name, value, _ := bytes.Cut(line, []byte("="))
		if !o.markerNames.Has(string(name)) {
			o.markerNames.Insert(string(name))
		}
		if string(bytes.TrimSpace(name)) == markers.GroupName.Name {
			o.Groups = append(o.Groups, strings.Trim(string(value), "\"` \t\r"))
		}
	}
}

// declaresOnlyFunctions reports whether a file has no type, const or var outside all brackets.
func declaresOnlyFunctions(source []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for depth := 0; ; {
		switch _, next, _ := s.Scan(); next {
		case token.EOF:
			return true
		case token.LBRACE, token.LPAREN:
			depth++
		case token.RBRACE, token.RPAREN:
			depth--
		case token.TYPE, token.CONST, token.VAR:
			if depth <= 0 {
				return false
			}
		}
	}
}

// Visible returns some roots, and all packages that their declarations can name, directly or not.
func (l *Listing) Visible(roots []*Package, outlines map[*Package]*Outline) sets.Set[*Package] {
	visible := sets.New[*Package]()
	var visit func(p *Package)
	visit = func(p *Package) {
		if visible.Has(p) {
			return
		}
		visible.Insert(p)
		if outline := outlines[p]; outline != nil {
			for _, used := range outline.Uses {
				visit(used)
			}
			return
		}
		for _, imported := range p.Loaded.Imports {
			visit(l.byLoaded[imported])
		}
	}
	for _, p := range roots {
		visit(p)
	}
	return visible
}
