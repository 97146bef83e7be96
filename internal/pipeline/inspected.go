package pipeline

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/tree"
)

// inspected returns the state of each file that a generator only looks at, for the cache key.
// The run's own output is left out, so that writing it does not change the next run's key.
func (r *run) inspected() map[string]string {
	states := map[string]string{}
	visit := func(path string, entry fs.DirEntry, err error) error {
		isOutput := slices.ContainsFunc(r.places, func(place tree.Place) bool { return place.Runs && place.Holds(path) })
		switch {
		case entry == nil, entry.IsDir() && err == nil, isOutput:
		case entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink || entry.IsDir():
			// What cannot be read counts through its error.
			content, err := os.ReadFile(path)
			states[path] = fmt.Sprintf("%x %v", sha256.Sum256(content), err)
		}
		return nil
	}
	for _, g := range r.selected {
		if g.Inspects == nil {
			continue
		}
		for _, path := range g.Inspects(r.target) {
			// The slash makes the walk follow a folder that is a symlink.
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				path += string(filepath.Separator)
			}
			_ = filepath.WalkDir(path, visit) // visit returns no error
		}
	}
	return states
}
