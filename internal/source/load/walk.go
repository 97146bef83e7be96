package load

import (
	"go/token"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// walk looks through folders for what the go command does not report: markers,
// generated files and symlinks. It decides nothing about which packages a pattern
// matches.
type walk struct {
	outputs       []Output
	entersModules bool
	// sniffed says of each file whether it holds markers. Several walks share it.
	sniffed map[string]bool

	// marked says of each folder that was visited whether it holds markers.
	marked    map[string]bool
	descended map[string]bool
	generated map[string]bool
	links     []string
	modules   []string
	// hasMetModule says that there is a module below a visited folder, whether or not it was entered.
	hasMetModule bool
}

func newWalk(request Request, sniffed map[string]bool) *walk {
	return &walk{
		outputs:       request.Outputs,
		entersModules: request.EntersModules,
		sniffed:       sniffed,
		marked:        map[string]bool{},
		descended:     map[string]bool{},
		generated:     map[string]bool{},
	}
}

func (w *walk) visit(dir string, descend bool) {
	_, wasVisited := w.marked[dir]
	if w.descended[dir] || wasVisited && !descend {
		return
	}
	w.descended[dir] = descend
	// The go command reports a folder that cannot be read, if it matters.
	entries, _ := os.ReadDir(dir)
	isMarked := false
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		switch {
		case name[0] == '.' || name[0] == '_':
		case entry.IsDir():
			if descend {
				w.enter(path)
			}
		case isOutputName(w.outputs, name):
			w.generated[path] = true
		case IsSource(name):
			isMarked = isMarked || w.hasMarkers(path)
		case descend && entry.Type()&os.ModeSymlink != 0:
			w.links = append(w.links, path)
		}
	}
	w.marked[dir] = isMarked
}

// hasMarkers is false for a walk that only looks for modules.
func (w *walk) hasMarkers(path string) bool {
	if _, isKnown := w.sniffed[path]; !isKnown && w.sniffed != nil {
		w.sniffed[path] = FileMatches(path, hasMarkerComment)
	}
	return w.sniffed[path]
}

func (w *walk) enter(dir string) {
	isModule := disk.IsFile(filepath.Join(dir, "go.mod"))
	w.hasMetModule = w.hasMetModule || isModule
	if name := filepath.Base(dir); name == "testdata" || name == "vendor" || isModule && !w.entersModules {
		return
	}
	if isModule {
		w.modules = append(w.modules, dir)
	}
	w.visit(dir, true)
}

func (w *walk) modulesUnder(dir string) []string {
	return slices.DeleteFunc(slices.Clone(w.modules), func(module string) bool {
		return module == dir || !Within(dir, module)
	})
}

// linksWithAPIs returns the symlinked folders that hide markers from a wildcard.
func (w *walk) linksWithAPIs(matched map[string]bool) []Skipped {
	var skipped []Skipped
	for _, link := range w.links {
		target, err := filepath.EvalSymlinks(link)
		if err == nil && !w.reachesMarked(target, matched) && treeHas(target, depthBehindLink, outputMarker().Match) {
			skipped = append(skipped, Skipped{Pos: token.Position{Filename: link}, IsSymlink: true})
		}
	}
	return skipped
}

// reachesMarked reports whether a matched folder with markers lies under target.
func (w *walk) reachesMarked(target string, matched map[string]bool) bool {
	for dir, isMarked := range w.marked {
		if !isMarked || !matched[dir] {
			continue
		}
		if resolved, err := filepath.EvalSymlinks(dir); err == nil && Within(target, resolved) {
			return true
		}
	}
	return false
}

// depthBehindLink is how deep to look behind a link: into the folders of a group and of a version. The link may
// lead to something as large as a build cache.
const depthBehindLink = 2

func treeHas(dir string, depth int, matches func([]byte) bool) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		path := filepath.Join(dir, entry.Name())
		if entry.IsDir() {
			return depth > 0 && treeHas(path, depth-1, matches)
		}
		return IsSource(entry.Name()) && FileMatches(path, matches)
	})
}

// HasSource reports whether a Go file of the module or its members passes a test, loaded or not.
func (m Module) HasSource(matches func([]byte) bool) bool {
	w := newWalk(Request{}, nil)
	w.visit(m.Dir, true)
	for _, member := range m.Members {
		w.visit(member.Dir, true)
	}
	for dir := range w.marked {
		if treeHas(dir, 0, matches) {
			return true
		}
	}
	return false
}
