package load

import (
	"bufio"
	"context"
	"go/token"
	"maps"
	"os"
	"slices"
	"sync"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// Shared is what the listings of one run have in common: the go command's packages,
// and their syntax and types. Each listing has its own view of a package, since the
// package's role differs between them.
type Shared struct {
	Graph *ctools.Graph

	fset     *token.FileSet
	syntaxMu sync.Mutex
	syntax   map[sourceFile]*parsedFile
	// checkMu lets one package be checked at a time. unchecked holds those that still have to be.
	checkMu   sync.Mutex
	unchecked map[*packages.Package]bool
	// chosen holds the copy that stands for each package, if several modules were listed.
	chosen map[*packages.Package]*packages.Package
}

// sourceFile tells apart the copies of a package that two modules have listed.
type sourceFile struct {
	pkg  *packages.Package
	path string
}

func newShared() *Shared {
	fset := token.NewFileSet()
	return &Shared{
		Graph:     ctools.NewGraph(fset),
		fset:      fset,
		syntax:    map[sourceFile]*parsedFile{},
		unchecked: map[*packages.Package]bool{},
	}
}

// list runs the go command once in each module, and returns the roots by its folder.
func (s *Shared) list(ctx context.Context, resolvers []*resolver) (map[string][]*packages.Package, error) {
	wanted, generated := map[string][]string{}, map[string]bool{}
	for _, r := range resolvers {
		for dir, paths := range r.rootsByModule() {
			for _, path := range slices.Concat(paths, r.named[dir]) {
				if !slices.Contains(wanted[dir], path) {
					wanted[dir] = append(wanted[dir], path)
				}
			}
		}
		maps.Copy(generated, r.walk.generated)
	}
	flags := []string{tagsFlag(resolvers[0].request.Tags)}
	config := packages.Config{Context: ctx, Overlay: hide(generated), BuildFlags: flags}
	config.Env = withFewCollections(os.Environ())
	listed := map[string][]*packages.Package{}
	for _, dir := range slices.Sorted(maps.Keys(wanted)) {
		config.Dir = dir
		roots, err := s.Graph.List(config, wanted[dir])
		if err != nil {
			return nil, explainListError(ctx, err)
		}
		listed[dir] = roots
	}
	if len(listed) > 1 && !resolvers[0].request.EntersModules {
		s.unite(listed)
	}
	return listed, nil
}

// hide returns an overlay in which the go command ignores the files.
func hide(generated map[string]bool) map[string][]byte {
	overlay := map[string][]byte{}
	paths := slices.Collect(maps.Keys(generated))
	for i, isCompiled := range parallel.Map(paths, lacksIgnoreConstraint) {
		if isCompiled {
			overlay[paths[i]] = []byte("//go:build ignore\n\npackage ignored\n")
		}
	}
	return overlay
}

// lacksIgnoreConstraint reads only the first line, since a deepcopy file may have megabytes.
func lacksIgnoreConstraint(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	line, _ := bufio.NewReader(file).ReadString('\n')
	return line != ignoreConstraint+"\n"
}

// syntaxOf returns a file's syntax, which is read once for all listings.
func (s *Shared) syntaxOf(p *Package, path string) *parsedFile {
	key := sourceFile{p.Loaded, path}
	s.syntaxMu.Lock()
	file := s.syntax[key]
	s.syntaxMu.Unlock()
	if file != nil {
		return file
	}
	file = s.parseFile(p, path)
	s.syntaxMu.Lock()
	defer s.syntaxMu.Unlock()
	s.syntax[key] = file
	return file
}

// Position returns the place of pos in its file, ignoring //line directives.
func (s *Shared) Position(pos token.Pos) token.Position { return s.fset.PositionFor(pos, false) }

// FileSet holds the positions of all parsed files.
func (s *Shared) FileSet() *token.FileSet { return s.fset }
