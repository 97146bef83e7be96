package breaking

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// followModule finds the folder of a Go module that has been moved within the repository since the revision.
// Without that, the revision would have nothing at any of today's paths, and every CRD would count as new.
//
// The old folder is one whose go.mod is gone today. Among several, it is the one with today's module path.
func (r *Revision) followModule(ctx context.Context) error {
	today, missing := os.ReadFile(filepath.Join(r.root, "go.mod"))
	then, err := r.File(ctx, filepath.Join(r.root, "go.mod"))
	if missing != nil || then != nil || err != nil {
		return err
	}
	listing, err := r.git(ctx, "", "ls-tree", "-r", "-z", "--full-tree", "--name-only", r.tree)
	if err != nil {
		return err
	}

	var gone []string
	for name := range strings.SplitSeq(string(listing), "\x00") {
		if _, missing := os.Lstat(filepath.Join(r.top, name)); path.Base(name) != "go.mod" || missing == nil {
			continue
		}
		old, err := r.objectAt(ctx, name)
		if err != nil {
			return err
		}
		if modfile.ModulePath(old.content) == modfile.ModulePath(today) {
			gone = []string{path.Dir(name)}
			break
		}
		gone = append(gone, path.Dir(name))
	}
	if len(gone) > 1 {
		return fmt.Errorf("%s has no module here, and this one may have been in %s; compare with a revision that has it here, "+
			"or compare two copies with crdsmith diff OLD NEW", r.name, strings.Join(gone, " or "))
	}
	if len(gone) == 1 {
		r.prefix = gone[0]
	}
	return nil
}
