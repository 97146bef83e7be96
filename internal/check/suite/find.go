package suite

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Ending is the ending of the suite files that are found without being named.
const Ending = ".testsuite.yaml"

// Files holds the suites that have been read, and the mistakes of those that could not be.
type Files struct {
	suites   []*Suite
	mistakes diag.List
	isRead   map[string]bool
}

// IsEmpty reports whether no file has been found.
func (f *Files) IsEmpty() bool { return len(f.isRead) == 0 }

func hasEnding(path string) bool {
	return strings.HasSuffix(path, Ending) || strings.HasSuffix(path, ".testsuite.yml")
}

// keysOfSuites recognises a suite by either crdName or tests, so that a suite with a mistake in one key is still
// found.
var keysOfSuites = regexp.MustCompile(`(?m)^(\x{feff})?crdName:|^"?tests"?:\s*(#.*\s*)*\{?"?on(Create|Update)"?:`)

// ReadPath adds a file, or the suites below a folder, whatever they are called. Its error may be a diag.Diagnostic.
func (f *Files) ReadPath(root string) error {
	return manifest.WalkExcept(root, isThirdParty, func(path string, content []byte) error {
		if path == root || hasEnding(path) || keysOfSuites.Match(content) {
			f.add(path, content)
		}
		return nil
	})
}

// ReadProject adds the files below root that end in Ending. It skips other projects, and Go modules that are not among
// modules.
func (f *Files) ReadProject(root string, modules []string) error {
	skips := func(path string) bool {
		if !disk.IsFolder(path) {
			return !hasEnding(path)
		}
		isOtherModule := disk.Exists(filepath.Join(path, "go.mod")) && !slices.Contains(modules, path)
		return isThirdParty(path) || isOtherModule || disk.Exists(filepath.Join(path, "crdsmith.yaml"))
	}
	return manifest.WalkExcept(root, skips, func(path string, content []byte) error {
		f.add(path, content)
		return nil
	})
}

func isThirdParty(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") || name == "vendor" || name == "node_modules"
}

func (f *Files) add(path string, content []byte) {
	if f.isRead == nil {
		f.isRead = map[string]bool{}
	}
	if !f.isRead[path] {
		f.suites = append(f.suites, parse(path, content, &f.mistakes)...)
	}
	f.isRead[path] = true
}
