package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Write carries out changes. All content is first written beside its target,
// so that a full disk or an interrupt leaves everything as it was; only then is
// each file renamed into place or removed, in the order of the changes.
func Write(ctx context.Context, changes []Change) error {
	var s staging
	for _, change := range changes {
		if change.New == nil {
			continue
		}
		if err := errors.Join(ctx.Err(), s.add(change)); err != nil {
			s.discard()
			return fmt.Errorf("cannot write %s, so nothing was changed: %w", change.Path, cause(err))
		}
	}
	staged := s.files
	for _, change := range changes {
		var err error
		if change.New == nil {
			err = remove(change.Path)
		} else {
			err, staged = staged[0].replace(), staged[1:]
		}
		if err != nil {
			s.discard()
			return fmt.Errorf("cannot replace %s: %w; run again once that is fixed", change.Path, cause(err))
		}
	}
	return nil
}

func (f stagedFile) replace() error { return os.Rename(f.temporary, f.target) }

func remove(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if filepath.Ext(path) == ".go" {
		removeEmpty(filepath.Dir(path))
	}
	return nil
}

// cause drops the temporary file's name from an error.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func removeEmpty(dir string) {
	// Remove would also take a symlink to a folder with files.
	if info, err := os.Lstat(dir); err == nil && info.IsDir() && os.Remove(dir) == nil {
		removeEmpty(filepath.Dir(dir))
	}
}

type staging struct {
	files []stagedFile
	dirs  []string
}

type stagedFile struct {
	temporary, target string
}

func (s *staging) add(change Change) error {
	target := change.Path
	old, missing := os.Stat(target)
	if missing == nil {
		var err error
		if target, err = filepath.EvalSymlinks(target); err != nil {
			return err
		}
	}
	if err := s.makeDir(filepath.Dir(target)); err != nil {
		return err
	}
	temporary := temporaryIn(filepath.Dir(target))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	s.files = append(s.files, stagedFile{temporary, target})
	_, err = file.Write(change.New)
	if err == nil && missing == nil {
		err = file.Chmod(old.Mode().Perm())
	}
	return errors.Join(err, file.Close())
}

func (s *staging) makeDir(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := s.makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	s.dirs = append(s.dirs, dir)
	return nil
}

// discard ignores errors: it runs after one that says more.
func (s *staging) discard() {
	for _, file := range s.files {
		_ = os.Remove(file.temporary)
	}
	for _, dir := range slices.Backward(s.dirs) {
		_ = os.Remove(dir)
	}
}
