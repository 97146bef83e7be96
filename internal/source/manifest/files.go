// Package manifest reads YAML and JSON as kubectl does, and keeps the place of each value.
//
// Split cuts a file into documents, so that a broken one spoils no other. Each is parsed twice. One
// parser knows lines and columns, and checks the limits on size, depth and aliases (limits.go).
// kubectl's own then gives the JSON, since only it reads words such as on as kubectl does.
package manifest

import (
	"go/token"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// BadManifest is the rule of this package's errors.
var BadManifest = diag.Rule{
	ID:       "bad-manifest",
	Severity: diag.Error,
	Class:    diag.Class{Command: "validate", Waiver: diag.Never},
	Help:     "A document cannot be read or is past a limit, or a CRD is there twice with different content. `diff` reports it too.",
}

// StandardInput is the file name that findings give to standard input.
const StandardInput = "<stdin>"

// IsHidden reports whether the name of a file or folder starts with a dot.
func IsHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

// HasExtension reports whether a file in a folder is read.
func HasExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name))
}

// Walk calls visit for a file, or for the manifests in a folder and those below it.
func Walk(root string, visit func(path string, content []byte) error) error {
	return WalkExcept(root, func(string) bool { return false }, visit)
}

// WalkExcept is Walk without the files and folders below root that a test picks.
func WalkExcept(root string, skips func(path string) bool, visit func(path string, content []byte) error) error {
	if !disk.IsFolder(root) {
		return visitFile(root, visit)
	}
	// The separator makes the walk enter a root that is a symlink.
	top := root + string(filepath.Separator)
	return filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path != top && skips(path) && entry.IsDir():
			return fs.SkipDir
		case err != nil || entry.IsDir() || !HasExtension(path) || skips(path) || entry.Type() == fs.ModeNamedPipe:
			return err
		}
		return visitFile(path, visit)
	})
}

func visitFile(path string, visit func(path string, content []byte) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	content, err := ReadAll(path, file)
	if err != nil {
		return err
	}
	return visit(path, content)
}

// ReadAll returns the content of a file or pipe, unless that is past the limit.
func ReadAll(path string, source io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(source, largestFile+1))
	if len(content) > largestFile {
		return nil, diag.New(BadManifest, token.Position{Filename: path, Line: 1},
			"the input is larger than %d MiB; split it into several files", largestFile>>20)
	}
	return content, err
}
