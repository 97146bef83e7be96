// Package lock reads and writes crdsmith.lock, which says where each generated
// file came from. Manifests cannot say that themselves, since they are
// controller-gen's bytes.
//
// The file is sorted text with no hashes and no absolute paths, so that it changes
// only when a file comes, goes or gains a source. docs/reference/files.md gives the format.
package lock

import (
	"errors"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// FileName is the lock's name, at the root of a project.
const FileName = "crdsmith.lock"

const (
	preamble = "# Where generated files came from. crdsmith generate writes this; commit it.\n"
	version  = "1"
)

// The first words of lines.
const (
	versionWord = "version"
	inputWord   = "input"
	outputWord  = "output"
)

// targetSign starts a target's name among the sources of an output.
const targetSign = "@"

// Lock holds absolute paths and import paths.
type Lock struct {
	// Outputs holds the packages that each file was made from.
	Outputs map[string][]string
	// Inputs holds the names of the files that counted, by package.
	Inputs map[string][]string
	// Targets holds the names of the targets that wrote each file, in a project with targets.
	Targets map[string][]string
}

// New returns an empty lock.
func New() *Lock {
	return &Lock{Outputs: map[string][]string{}, Inputs: map[string][]string{}, Targets: map[string][]string{}}
}

// Clone returns a lock whose entries can be replaced without changing l's.
func (l *Lock) Clone() *Lock {
	return &Lock{Outputs: maps.Clone(l.Outputs), Inputs: maps.Clone(l.Inputs), Targets: maps.Clone(l.Targets)}
}

// Path returns the place of a module's lock.
func Path(module load.Module) string { return filepath.Join(module.Dir, FileName) }

// Read returns a module's lock, which is empty if there is none. Its error is a
// diag.Diagnostic for a file that is not a lock.
func Read(module load.Module) (*Lock, error) {
	content, err := os.ReadFile(Path(module))
	if errors.Is(err, fs.ErrNotExist) {
		return New(), nil
	} else if err != nil {
		return nil, err
	}
	return Parse(module, content)
}

// Parse takes lines in any order and more than once, as a merge may leave them.
func Parse(module load.Module, content []byte) (*Lock, error) {
	l := New()
	pos := token.Position{Filename: Path(module)}
	if load.IsUTF16(content) {
		return nil, diag.New(diag.BadLock, pos, "the file is UTF-16; save it as UTF-8")
	}
	text := strings.TrimPrefix(string(content), "\ufeff")
	hasVersion := versionLine.MatchString(text)
	for line := range strings.Lines(text) {
		pos.Line++
		words := split(line)
		switch {
		case len(words) == 0 || strings.HasPrefix(words[0], "#"):
		case words[0] == versionWord && len(words) == 2 && words[1] != version:
			return nil, diag.New(diag.BadLock, pos, "this crdsmith reads only version %s of the lock; upgrade it", version)
		case words[0] == versionWord && len(words) == 2:
		case !hasVersion || !l.add(module, words):
			return nil, diag.New(diag.BadLock, pos, "cannot read this line; after a merge, keep the lines of both sides "+
				"and remove the conflict markers, or delete the file and generate again")
		}
	}
	return l, nil
}

var versionLine = regexp.MustCompile(`(?m)^\s*` + versionWord + `\s+` + version + `\s*$`)

var word = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)

func split(line string) []string {
	words := word.FindAllString(line, -1)
	for i, text := range words {
		if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
			words[i] = unquoted
		}
	}
	return words
}

func (l *Lock) add(module load.Module, words []string) (isValid bool) {
	switch {
	case words[0] == inputWord && len(words) == 3:
		source, isValid := parseSource(module, words[1])
		l.Inputs[source] = sets.List(sets.New(l.Inputs[source]...).Insert(words[2:]...))
		return isValid && filepath.Base(words[2]) == words[2]
	case words[0] == outputWord && len(words) >= 2:
		file := filepath.Join(module.Dir, filepath.FromSlash(words[1]))
		sources := l.Outputs[file]
		for _, text := range words[2:] {
			if name, isTarget := strings.CutPrefix(text, targetSign); isTarget {
				l.Targets[file] = sets.List(sets.New(l.Targets[file]...).Insert(name))
				continue
			}
			source, isValid := parseSource(module, text)
			if !isValid {
				return false
			}
			sources = append(sources, source)
		}
		l.Outputs[file] = sets.List(sets.New(sources...))
		return !path.IsAbs(words[1])
	}
	return false
}

// parseSource reads a package as formatSource writes it.
func parseSource(owner load.Module, text string) (importPath string, isValid bool) {
	if text == "." || strings.HasPrefix(text, "./") {
		return path.Join(owner.Path, text), filepath.IsLocal(text)
	}
	return text, module.CheckImportPath(text) == nil
}

// formatSource writes the module's own packages as folders, which stay right when
// the module gets another name.
func formatSource(module load.Module, importPath string) string {
	if importPath == module.Path || strings.HasPrefix(importPath, module.Path+"/") {
		return "." + strings.TrimPrefix(importPath, module.Path)
	}
	return importPath
}

// Format returns the file's content, or nil if there is nothing to record.
func (l *Lock) Format(module load.Module) []byte {
	var lines []string
	used := map[string]bool{}
	for file, sources := range l.Outputs {
		relative, _ := filepath.Rel(module.Dir, file)
		var written []string
		for _, source := range sources {
			written = append(written, formatSource(module, source))
			used[source] = true
		}
		for _, name := range l.Targets[file] {
			written = append(written, targetSign+name)
		}
		lines = append(lines, join(append([]string{outputWord, filepath.ToSlash(relative)}, sets.List(sets.New(written...))...)))
	}
	if len(lines) == 0 {
		return nil
	}
	for source := range used {
		for _, name := range l.Inputs[source] {
			lines = append(lines, join([]string{inputWord, formatSource(module, source), name}))
		}
	}
	slices.Sort(lines)
	return []byte(preamble + join([]string{versionWord, version}) + strings.Join(lines, ""))
}

func join(words []string) string {
	for i, text := range words {
		if quoted := strconv.Quote(text); strings.Contains(text, " ") || quoted != `"`+text+`"` {
			words[i] = quoted
		}
	}
	return strings.Join(words, " ") + "\n"
}
