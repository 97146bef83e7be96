// Package output compares generated files with the disk and writes them.
//
// A generator declares its Destinations and emits Jobs, which the pipeline renders into Files. Plan
// compares those with the disk, and gives the Changes. Write puts each new file beside its target and
// then renames it, so that none is left half-written. Whether a file may be replaced at all is for
// package ownership to say.
package output

import (
	"bytes"
	"errors"
	"go/token"
	"io"
	"io/fs"
	"os"
	"syscall"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// File is a generated file in memory.
type File struct {
	// Path is absolute.
	Path      string
	Content   []byte
	Generator string
	// Sources are the import paths of the packages that it is made from.
	Sources []string
	// Grants is set for roles, and holds what each of the sources allows.
	Grants map[string][]string
	// Order sorts the files of one generator. Files with the same Order are sorted by their first sources.
	Order string
}

// Job is a file that is still to be rendered. Jobs may run concurrently.
type Job struct {
	Path string
	// Sources are the import paths of the packages that it is made from. A file of
	// the client family that is about all of them has none.
	Sources []string
	// Grants and Order become those of the File.
	Grants map[string][]string
	Order  string
	// Origin is the line to blame if the file is Go and would not compile.
	Origin token.Position
	// Needs lists what such a file relies on without naming it.
	Needs []symbols.Use
	// Render returns nil if there turns out to be nothing to write. Its error may be
	// a diag.Diagnostic.
	Render func() ([]byte, error)
	// Summary, if set, describes the file's Go once Render has returned, which spares parsing it again.
	Summary *symbols.File
	// IsShared says that other generators, or other parts of the run, may emit the same file.
	IsShared bool
}

// SourcesOf returns the packages that any of the jobs is made from.
func SourcesOf(jobs []Job) []string {
	var sources []string
	for _, job := range jobs {
		sources = append(sources, job.Sources...)
	}
	return sets.List(sets.New(sources...))
}

// Change is a difference between the disk and what should be there.
type Change struct {
	Path string
	// Old is nil for a missing file, and New for a stale one.
	Old, New []byte
}

// Plan returns the changes that bring the disk up to date.
func Plan(files []File, stale []string) ([]Change, error) {
	type outcome struct {
		change Change
		err    error
	}
	wanted := make([]Change, 0, len(files)+len(stale))
	// Deletions come first, since a new name may differ from an old one only in case.
	for _, path := range stale {
		wanted = append(wanted, Change{Path: path})
	}
	for _, file := range files {
		wanted = append(wanted, Change{Path: file.Path, New: file.Content})
	}
	var changes []Change
	for _, o := range parallel.Map(wanted, func(c Change) outcome {
		if c.New != nil && hasContent(c.Path, c.New) {
			c.Old = c.New
			return outcome{change: c}
		}
		old, err := os.ReadFile(c.Path)
		c.Old = old
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
			err = nil
		}
		return outcome{c, err}
	}) {
		if o.err != nil {
			return nil, o.err
		}
		if !o.change.isNone() {
			changes = append(changes, o.change)
		}
	}
	return changes, nil
}

// hasContent reads through a small buffer, since fresh memory for every file would be most of a cached run.
func hasContent(path string, content []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var buffer [32 << 10]byte
	for {
		count, err := file.Read(buffer[:])
		rest, matches := bytes.CutPrefix(content, buffer[:count])
		if err != nil || !matches {
			return errors.Is(err, io.EOF) && len(content) == 0
		}
		content = rest
	}
}

// isNone also accepts the CRLF line ends of a checkout on Windows.
func (c Change) isNone() bool {
	if (c.Old == nil) != (c.New == nil) {
		return false
	}
	return bytes.Equal(c.Old, c.New) || bytes.Contains(c.Old, []byte("\r\n")) && bytes.Equal(withLF(c.Old), withLF(c.New))
}

func withLF(content []byte) []byte { return bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")) }

// Verb says what is wrong on disk: missing, changed or stale.
func (c Change) Verb() string {
	switch {
	case c.Old == nil:
		return "missing"
	case c.New == nil:
		return "stale"
	}
	return "changed"
}
