package pipeline

import (
	"io/fs"
	"os"
	"path/filepath"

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
