package load

import (
	"crypto/sha256"
	"go/ast"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/cache"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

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
