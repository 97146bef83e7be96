package breaking

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// CheckOut writes the files of the revision below the empty folder scratch, and leaves the repository as it is.
// placeOf turns a path in the working tree into the same file's path in the copy.
func (r *Revision) CheckOut(ctx context.Context, scratch string) (placeOf func(path string) string, err error) {
	top := filepath.Join(scratch, "tree")
	// With an index of its own, git does not touch the user's.
	apart := *r
	apart.root, apart.env = r.top, []string{"GIT_INDEX_FILE=" + filepath.Join(scratch, "index"), "GIT_LFS_SKIP_SMUDGE=1"}
	if _, err := apart.git(ctx, "", "read-tree", r.tree); err != nil {
		return nil, err
	}
	if _, err := apart.git(ctx, "", "checkout-index", "--all", "--prefix="+filepath.ToSlash(top)+"/"); err != nil {
		return nil, err
	}
	err = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "go.mod" && entry.Type().IsRegular() {
			return r.anchorReplacements(top, path)
		}
		return err
	})
	return func(path string) string { return filepath.Join(top, r.prefix, r.relative(path)) }, err
}

// anchorReplacements edits a go.mod in the copy at top. A replace directive that leads out of the repository, such as
// ../lib, would not find its module from the copy, and so gets an absolute path.
func (r *Revision) anchorReplacements(top, path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := modfile.Parse(path, content, nil)
	if err != nil {
		return nil //nolint:nilerr // the go command reports it, if the module is needed
	}
	for _, replace := range file.Replace {
		target := filepath.Join(filepath.Dir(path), replace.New.Path)
		if replace.New.Version != "" || filepath.IsAbs(replace.New.Path) || load.Within(top, target) {
			continue
		}
		fromTop, _ := filepath.Rel(top, target)
		err = errors.Join(err, file.AddReplace(replace.Old.Path, replace.Old.Version, filepath.Join(r.top, fromTop), ""))
	}
	return errors.Join(err, os.WriteFile(path, modfile.Format(file.Syntax), 0o600))
}
