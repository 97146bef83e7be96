package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write carries out changes. All content is first written beside its target,
// so that a full disk or an interrupt leaves everything as it was; only then is
// each file renamed into place or removed, in the order of the changes.
func Write(ctx context.Context, changes []Change) error {
	var s staging
	if err := s.fill(ctx, changes); err != nil {
		s.discard()
		return err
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
