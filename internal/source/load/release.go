package load

import (
	"sync"

	"golang.org/x/tools/go/packages"
)

// Readers counts the parts of programs that still have to read each package. The syntax, markers and types of
// a large API take hundreds of megabytes, so those of a package are released when its last reader is done.
type Readers struct {
	mu     sync.Mutex
	counts map[*packages.Package]int
}

// Add registers a part. All parts must be added before any is done.
func (r *Readers) Add(part *Listing) {
	if r.counts == nil {
		r.counts = map[*packages.Package]int{}
	}
	for _, p := range part.All {
		r.counts[p.Loaded]++
	}
}

// Done says that the part's syntax, markers and types will not be read again. What the go command has listed
// stays.
func (r *Readers) Done(part *Listing) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range part.All {
		if r.counts[p.Loaded]--; r.counts[p.Loaded] == 0 {
			part.release(p)
		}
	}
}

func (s *Shared) release(p *Package) {
	s.checkMu.Lock()
	defer s.checkMu.Unlock()

	s.Graph.Release(p.Loaded)
	for _, path := range p.Loaded.GoFiles {
		delete(s.syntax, sourceFile{p.Loaded, path})
	}
	p.Markers, p.Comments, p.Broken, p.Types, p.Compiled = nil, nil, nil, nil, nil
	p.Declared, p.byName, p.byNode, p.othersGenerated = nil, nil, nil, nil
}
