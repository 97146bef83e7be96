package pipeline

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// inspectedFolder is a folder that a generator only looks at. Each path that the generator asks
// about becomes an input of the run, so the cache notices when it comes, goes or changes.
type inspectedFolder struct {
	dir  string
	prog *load.Program
}

// Open is how fs.ReadFile and fs.ReadDir get their answers.
func (f inspectedFolder) Open(name string) (fs.File, error) {
	f.prog.DependOn(filepath.Join(f.dir, name))
	return os.DirFS(f.dir).Open(name)
}

// Stat does not open the file, which could be a pipe.
func (f inspectedFolder) Stat(name string) (fs.FileInfo, error) {
	f.prog.DependOn(filepath.Join(f.dir, name))
	return fs.Stat(os.DirFS(f.dir), name)
}

// importNames tells generators which packages they can import without an alias. It keeps
// its answers, since a cached file is right only while they hold.
type importNames struct {
	listing *load.Listing
	mu      sync.Mutex
	answers map[string]bool
}

func newImportNames(listing *load.Listing) *importNames {
	return &importNames{listing: listing, answers: map[string]bool{}}
}

func (n *importNames) isNamedAfterFolder(importPath string) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.answers[importPath] = n.listing.IsNamedAfterFolder(importPath)
	return n.answers[importPath]
}
