package load

import (
	"crypto/sha256"
	"go/ast"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// Parse reads the roots of listings that were made together, and the packages that their API types
// reach. Each listing has its own report. A program has no types until Check has been called.
func Parse(listings []*Listing, vocabulary *markerset.Vocabulary, reports []*diag.List) []*Program {
	var programs []*Program
	for i, l := range listings {
		prog := l.parse(vocabulary, reports[i])
		for _, p := range l.All {
			// A package is checked only once, and must then see every import that any listing needs.
			l.unchecked[p.Loaded] = l.unchecked[p.Loaded] || p.checked
		}
		prog.indexDeclarations()
		programs = append(programs, prog)
	}
	return programs
}

// parse also settles which packages are to be checked.
func (l *Listing) parse(vocabulary *markerset.Vocabulary, report *diag.List) *Program {
	prog := &Program{
		Listing:    l,
		Roots:      l.Roots,
		Vocabulary: vocabulary,
		inputs:     cache.Digests{},
	}
	prog.prepare(report, l.Roots...)
	needed := prog.reach(report)
	for p := range needed {
		p.refuseFlawedTypes(report)
	}
	prog.refuseUnloadable(report)
	prog.refuseLargeTypes(needed, report)

	prog.setAsideBroken(needed)
	for p := range needed {
		p.checked = !prog.Broken
	}
	return prog
}

// setAsideBroken leaves out the broken packages, and the packages whose types come from a broken one. That ends
// the run only if a package that is left out was requested.
func (prog *Program) setAsideBroken(needed map[*Package]bool) {
	isBroken := func(p *Package) bool { return p.broken }
	if !slices.ContainsFunc(prog.All, isBroken) {
		return
	}
	unsound := map[*Package]bool{}
	for _, p := range prog.Parsed() {
		imports := slices.Collect(maps.Keys(prog.WithImports(p)))
		unsound[p] = p.broken || needed[p] && slices.ContainsFunc(imports, isBroken)
	}
	maps.DeleteFunc(needed, func(p *Package, _ bool) bool { return unsound[p] })
	prog.Roots = slices.DeleteFunc(slices.Clone(prog.Roots), func(p *Package) bool { return unsound[p] })
	prog.Broken = slices.ContainsFunc(prog.Requested(), func(p *Package) bool { return unsound[p] })
}

// prepare parses the packages that are not parsed yet, and their markers.
func (prog *Program) prepare(report *diag.List, pkgs ...*Package) {
	type source struct {
		p    *Package
		path string
		*parsedFile
	}
	var fresh []*Package
	var sources []*source
	for _, p := range pkgs {
		if p.parsed {
			continue
		}
		p.parsed = true
		fresh = append(fresh, p)
		p.Loaded.Syntax = []*ast.File{}
		for _, path := range p.Loaded.GoFiles {
			if !prog.skips(p, path) {
				sources = append(sources, &source{p: p, path: path})
			}
		}
	}
	parallel.Each(sources, func(s *source) { s.parsedFile = prog.syntaxOf(s.p, s.path) })
	for _, s := range sources {
		prog.inputs[s.path] = s.digest
		if s.syntax == nil {
			report.Add(s.refusal)
			s.p.broken = true
			continue
		}
		s.p.Loaded.Syntax = append(s.p.Loaded.Syntax, s.syntax)
		if s.flaw != nil {
			s.p.flaws = append(s.p.flaws, s.flaw)
		}
	}
	parallel.Each(fresh, func(p *Package) {
		prog.collectMarkers(p)
		prog.indexTypes(p)
		p.othersGenerated = sync.OnceValue(func() []generatedFile { return prog.othersGenerated(p) })
		if p.TakesBlame() {
			p.Compiled = slices.Clone(p.Loaded.Syntax)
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
	modules := []string{"k8s.io/api/", "k8s.io/apimachinery/", "k8s.io/apiextensions-apiserver/", "k8s.io/apiextensions-api/"}
	return slices.ContainsFunc(modules, func(prefix string) bool { return strings.HasPrefix(importPath, prefix) })
}

// read records the digest of the very bytes that the run is based on.
func (prog *Program) read(path string) ([]byte, error) {
	source, err := os.ReadFile(path)
	digest := sha256.Sum256(source)
	prog.inputsMu.Lock()
	defer prog.inputsMu.Unlock()
	prog.inputs[path] = digest
	return source, err
}

// DependOn makes what is at a path an input of the run. It must be called before the path is read.
func (prog *Program) DependOn(path string) {
	prog.inputsMu.Lock()
	defer prog.inputsMu.Unlock()
	cache.AddState(prog.inputs, path)
}
