package load

import (
	"bytes"
	"errors"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/markers"
)

// Scope is what a run's package patterns cover.
type Scope struct {
	// Dirs are the covered folders that hold markers.
	Dirs []string
	// Generated are the files named as Request.Outputs in all covered folders.
	Generated []string

	module  Module
	named   []string // folders named without a wildcard
	trees   []string // roots of wildcards
	imports []string // patterns for other modules' packages
	skipped []Skipped
}

// WholeModule reports whether every package of the module is covered.
func (s *Scope) WholeModule() bool {
	return slices.ContainsFunc(s.trees, func(tree string) bool { return Within(tree, s.module.Dir) })
}

// Names reports whether a pattern without a wildcard matches the package.
func (s *Scope) Names(p *Package) bool {
	return slices.Contains(s.named, p.Dir) || slices.Contains(s.imports, p.Path)
}

// Covers reports whether the patterns match importPath, which need not exist.
func (s *Scope) Covers(importPath string) bool {
	if dir, own := s.module.DirOf(importPath); own {
		return slices.Contains(s.named, dir) || slices.ContainsFunc(s.trees, func(tree string) bool { return Within(tree, dir) })
	}
	return slices.ContainsFunc(s.imports, func(pattern string) bool {
		prefix, isTree := strings.CutSuffix(pattern, "/...")
		return importPath == prefix || isTree && strings.HasPrefix(importPath, prefix+"/")
	})
}

// walker expands folder patterns. It keeps only folders with markers, so that
// go list need not resolve the imports of the rest of the module.
type walker struct {
	*Scope
	nestedModules bool
	outputs       []string
	report        *diag.List
	links         []string
}

func expand(request Request, report *diag.List) (*Scope, error) {
	w := walker{Scope: &Scope{module: request.Module}, nestedModules: request.AsControllerGen, outputs: request.Outputs, report: report}
	patterns := request.Patterns
	if len(patterns) == 0 {
		patterns = []string{filepath.Join(request.Module.Dir, "...")}
	}
	for _, pattern := range patterns {
		if err := w.add(pattern); err != nil {
			return nil, err
		}
	}
	for _, link := range w.links {
		if target, err := filepath.EvalSymlinks(link); err == nil && !w.isWalked(target) && treeHasKinds(target) {
			w.skipped = append(w.skipped, Skipped{Pos: token.Position{Filename: link}, IsSymlink: true})
		}
	}
	slices.Sort(w.Dirs)
	slices.Sort(w.Generated)
	w.Dirs, w.Generated = slices.Compact(w.Dirs), slices.Compact(w.Generated)
	return w.Scope, nil
}

func (w *walker) isWalked(target string) bool {
	return slices.ContainsFunc(w.Dirs, func(dir string) bool {
		resolved, err := filepath.EvalSymlinks(dir)
		return err == nil && Within(target, resolved)
	})
}

func (w *walker) add(pattern string) error {
	if dir, own := w.module.DirOf(pattern); own {
		pattern = dir
	}
	if !filepath.IsAbs(pattern) {
		w.imports = append(w.imports, pattern)
		return nil
	}
	dir, isTree := pattern, filepath.Base(pattern) == "..."
	if isTree || isFile(pattern) {
		dir = filepath.Dir(pattern)
	}
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		w.report.Addf(diag.BadPackage, token.Position{}, "there is no folder %s; name a package such as ./api/v1 or ./api/...", diag.Relative(w.module.Dir, dir))
		return nil
	}
	if isTree {
		w.trees = append(w.trees, dir)
	} else {
		w.named = append(w.named, dir)
	}
	return w.visit(dir, isTree)
}

func (w *walker) visit(dir string, descend bool) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	marked := false
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch {
		case name[0] == '.' || name[0] == '_':
		case entry.IsDir():
			if descend && name != "testdata" && name != "vendor" && (w.nestedModules || !isFile(filepath.Join(path, "go.mod"))) {
				// The go command skips what it may not read, such as a root-owned volume.
				if err := w.visit(path, true); err != nil && !os.IsPermission(err) {
					return err
				}
			}
		case slices.Contains(w.outputs, name):
			w.Generated = append(w.Generated, path)
		case IsSource(name):
			marked = marked || fileMatches(path, markerComment)
		case descend && entry.Type()&os.ModeSymlink != 0:
			w.links = append(w.links, path)
		}
	}
	if marked {
		w.Dirs = append(w.Dirs, dir)
	}
	return nil
}

// IsSource reports whether a file is Go, and not a test.
func IsSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// markerComment also accepts the broken forms that lint reports.
func markerComment(source []byte) bool {
	if bytes.Contains(source, []byte("kubebuilder:")) || bytes.Contains(source, []byte("crdsmith:")) {
		return true
	}
	// UTF-16 hides markers; the parser then names the cause.
	if IsUTF16(source) {
		return true
	}
	for line := range bytes.Lines(source) {
		if text, isComment := bytes.CutPrefix(bytes.TrimLeft(line, "\ufeff \t"), []byte("//")); isComment {
			if text = bytes.TrimSpace(text); bytes.HasPrefix(text, []byte("+")) && !bytes.HasPrefix(text, []byte("+build ")) {
				return true
			}
		}
	}
	return false
}

// outputMarker matches the markers whose loss changes what is generated.
var outputMarker = sync.OnceValue(func() *regexp.Regexp {
	var names []string
	for _, definition := range markers.Where(func(d *markers.Definition) bool { return d.MakesOutput }) {
		names = append(names, regexp.QuoteMeta(definition.Name))
	}
	return regexp.MustCompile(`(?m)^\s*//\s*\+(` + strings.Join(names, "|") + `)\b`)
})

func fileMatches(path string, matches func([]byte) bool) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	source, err := os.ReadFile(path)
	// An unreadable file is kept, so that the load reports it.
	return err != nil || matches(source)
}

// treeHasKinds looks only as deep as group/version, since a link may lead to
// a build cache.
func treeHasKinds(dir string) bool {
	var search func(dir string, depth int) bool
	search = func(dir string, depth int) bool {
		entries, _ := os.ReadDir(dir)
		return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
			path := filepath.Join(dir, entry.Name())
			if entry.IsDir() {
				return depth > 0 && search(path, depth-1)
			}
			return IsSource(entry.Name()) && fileMatches(path, outputMarker().Match)
		})
	}
	return search(dir, 2)
}
