package output

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestAFailedWriteChangesNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for last, ctx := range map[string]context.Context{"in-the-way/c": t.Context(), "c": cancelled} {
		dir, before := t.TempDir(), map[string]string{"a": "old", "stale": "old", "in-the-way": ""}
		testmodule.Write(t, dir, before)
		err := Write(ctx, []Change{
			{Path: filepath.Join(dir, "stale")},
			{Path: filepath.Join(dir, "a"), New: []byte("new")},
			{Path: filepath.Join(dir, "new", "b"), New: []byte("new")},
			{Path: filepath.Join(dir, last), New: []byte("new")},
		})
		_, noFolder := os.Stat(filepath.Join(dir, "new"))
		if after := testmodule.Read(t, dir); err == nil || noFolder == nil || !maps.Equal(before, after) {
			t.Errorf("%s: got %v, and %v on the disk", last, err, after)
		}
	}
}

func TestPlanLeavesOutUnchangedFiles(t *testing.T) {
	dir := t.TempDir()
	testmodule.Write(t, dir, map[string]string{"same": "a\n", "crlf": "a\r\n", "changed": "b\n", "stale": ""})
	var files []File
	for _, name := range []string{"same", "crlf", "changed", "missing"} {
		files = append(files, File{Path: filepath.Join(dir, name), Content: []byte("a\n")})
	}
	changes, err := Plan(files, []string{filepath.Join(dir, "stale"), filepath.Join(dir, "gone")})
	if err != nil || len(changes) != 3 {
		t.Fatalf("got %v, %v", changes, err)
	}
	for _, change := range changes {
		if change.Verb() != filepath.Base(change.Path) {
			t.Errorf("%s is %s", change.Path, change.Verb())
		}
	}
}

func TestWriteKeepsSymlinksAndModes(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	testmodule.Check(t, os.WriteFile(target, []byte("old"), 0o400))
	testmodule.Check(t, os.Symlink(target, link))
	testmodule.Check(t, Write(t.Context(), []Change{{Path: link, New: []byte("new")}}))
	info, err := os.Stat(target)
	if got := testmodule.Read(t, dir); err != nil || info.Mode() != 0o400 || !maps.Equal(got, map[string]string{"target": "new"}) {
		t.Errorf("got %v with mode %v, %v", got, info.Mode(), err)
	}
}

func TestWriteNamesALoopOfSymlinks(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	testmodule.Check(t, os.Symlink(link, link))
	if err := Write(t.Context(), []Change{{Path: link, New: []byte("new")}}); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("got %v", err)
	}
	if target, err := os.Readlink(link); target != link {
		t.Errorf("the link leads to %q, %v", target, err)
	}
}
