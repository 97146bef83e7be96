package load

import (
	"errors"
	"go/ast"
	"go/build/constraint"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"k8s.io/apimachinery/pkg/util/sets"
)

// IsGone reports whether a package of the user's module has certainly been deleted.
// One that is in another module, unreadable or behind a broken link has not.
func (l *Listing) IsGone(importPath string) bool { return l.Module.hasLost(importPath, l.outputs) }

func (m Module) hasLost(importPath string, outputs []Output) bool {
	dir, isOwn := m.DirOf(importPath)
	if !isOwn {
		return false
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return !isBehindBrokenLink(dir)
	}
	isInput := func(entry os.DirEntry) bool { return IsSource(entry.Name()) && !isOutputName(outputs, entry.Name()) }
	return err == nil && !slices.ContainsFunc(entries, isInput)
}

// isBehindBrokenLink reports whether the nearest part of a missing path that exists
// is a link to nothing, such as to a volume that is not mounted.
func isBehindBrokenLink(path string) bool {
	for {
		if _, err := os.Lstat(path); err == nil || path == filepath.Dir(path) {
			_, err := os.Stat(path)
			return err != nil
		}
		path = filepath.Dir(path)
	}
}

// Hides reports whether a file is in the package's folder, and yet not part of it.
func (p *Package) Hides(name string) bool {
	path := filepath.Join(p.Dir, name)
	_, err := os.Lstat(path)
	return err == nil && !slices.Contains(p.Loaded.GoFiles, path)
}

// Inputs returns the names of the package's files whose absence would make an output smaller without any error.
// Those are the files with kinds, with markers that add to an output, or with types under a build constraint.
func (p *Package) Inputs() []string {
	var names []string
	for _, m := range p.Comments {
		if m.Def != nil && (m.Def.MakesOutput || m.Def.DeclaresAPI) {
			names = append(names, filepath.Base(m.Pos.Filename))
		}
	}
	for _, t := range p.Types {
		if t.IsKind() || p.Checked() && HasBuildConstraint(t.File) {
			names = append(names, filepath.Base(t.Pos.Filename))
		}
	}
	return sets.List(sets.New(names...))
}

// HasBuildConstraint reports whether a file has a //go:build line, other than the
// one that every generated file may have.
func HasBuildConstraint(file *ast.File) bool {
	for _, group := range file.Comments {
		if group.Pos() > file.Package {
			break
		}
		for _, comment := range group.List {
			if constraint.IsGoBuild(comment.Text) && strings.TrimSpace(comment.Text) != ignoreConstraint {
				return true
			}
		}
	}
	return false
}

// IsHiddenFromGenerators reports whether a file has the build constraint of deepcopy code and its like.
func IsHiddenFromGenerators(file *ast.File) bool {
	hides := func(comment *ast.Comment) bool { return strings.TrimSpace(comment.Text) == ignoreConstraint }
	return len(file.Comments) > 0 && slices.ContainsFunc(file.Comments[0].List, hides)
}
