package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// staging is the new content of a run, under temporary names, and the folders made for it.
type staging struct {
	files []*stagedFile
	dirs  []string
}

type stagedFile struct {
	Change
	// target is Path without its symlinks.
	target string
	// old is nil for a new file.
	old fs.FileInfo
	// temporary is empty until that file is made.
	temporary string
}

// fill makes the folders in order, and then the files side by side.
func (s *staging) fill(ctx context.Context, changes []Change) error {
	for _, change := range changes {
		if change.New == nil {
			continue
		}
		if err := cmp.Or(ctx.Err(), s.add(change)); err != nil {
			return notStaged(change, err)
		}
	}
	errs := parallel.Map(s.files, func(f *stagedFile) error {
		if err := ctx.Err(); err != nil {
			return notStaged(f.Change, err)
		}
		if err := f.write(); err != nil {
			return notStaged(f.Change, err)
		}
		return nil
	})
	return cmp.Or(errs...)
}

func notStaged(change Change, err error) error {
	return fmt.Errorf("cannot write %s, so nothing was changed: %w", change.Path, cause(err))
}

func (s *staging) add(change Change) error {
	f := &stagedFile{Change: change, target: change.Path}
	s.files = append(s.files, f)
	old, err := os.Stat(change.Path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := refuseBrokenLink(change.Path); err != nil {
			return err
		}
		return s.makeDir(filepath.Dir(change.Path))
	}
	if err != nil {
		return err
	}
	f.old = old
	f.target, err = filepath.EvalSymlinks(change.Path)
	return err
}

func (f *stagedFile) write() error {
	file, err := os.OpenFile(temporaryIn(filepath.Dir(f.target)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	f.temporary = file.Name()
	_, err = file.Write(f.New)
	if err == nil && f.old != nil {
		err = file.Chmod(f.old.Mode().Perm())
	}
	return errors.Join(err, file.Close())
}

func (f *stagedFile) replace() error { return os.Rename(f.temporary, f.target) }

func (s *staging) makeDir(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := s.makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	err := os.Mkdir(dir, 0o777)
	// What is there is not this run's to discard.
	if errors.Is(err, fs.ErrExist) {
		return refuseBrokenLink(dir)
	}
	if err == nil {
		s.dirs = append(s.dirs, dir)
	}
	return err
}

// refuseBrokenLink is for a path that os.Stat has not found. It fails if the path is a symlink.
func refuseBrokenLink(path string) error {
	if target, err := os.Readlink(path); err == nil {
		return fmt.Errorf("%s is a symlink to %s, which is not there; create that, or remove the link", filepath.Base(path), target)
	}
	return nil
}

// discard ignores errors: it runs after one that says more.
func (s *staging) discard() {
	for _, file := range s.files {
		if file.temporary != "" {
			_ = os.Remove(file.temporary)
		}
	}
	for _, dir := range slices.Backward(s.dirs) {
		_ = os.Remove(dir)
	}
}
