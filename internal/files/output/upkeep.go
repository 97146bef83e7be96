package output

import (
	"context"
	"os"
	"slices"
)

// Upkeep is what a run does to the disk besides its files. The zero value is nothing.
type Upkeep struct {
	// Lock has no content if there is nothing to record.
	Lock File
	// Folders are cleared of the temporary files of killed runs.
	Folders []string
}

// LockChange returns the change that brings the lock up to date, if it needs one.
func (u Upkeep) LockChange() ([]Change, error) {
	if u.Lock.Path == "" {
		return nil, nil
	}
	return Plan([]File{u.Lock}, nil)
}

// Write is the function Write with the upkeep. The lock changes last, so that a run
// that is killed has not forgotten a file that it was about to delete. It returns
// the paths that it has removed.
func (u Upkeep) Write(ctx context.Context, changes []Change) (removed []string, err error) {
	ofLock, err := u.LockChange()
	if err != nil {
		return nil, err
	}
	clearTemporary(u.Folders)
	changes = slices.Concat(changes, ofLock)
	err = Write(ctx, changes)
	for _, change := range changes {
		if change.New != nil {
			continue
		}
		// A write that fails half way has removed some.
		if _, missing := os.Lstat(change.Path); missing != nil {
			removed = append(removed, change.Path)
		}
	}
	return removed, err
}
