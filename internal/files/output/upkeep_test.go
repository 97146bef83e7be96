package output

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func endedProcessID(t *testing.T) int {
	process := exec.Command("go", "version")
	testmodule.Check(t, process.Run())
	return process.Process.Pid
}

func TestOnlyTemporaryFilesOfEndedRunsAreCleared(t *testing.T) {
	dir := t.TempDir()
	staying := map[string]string{
		filepath.Base(temporaryIn(dir)): "of this process, which is still at work",
		".crdsmith-notes.tmp":           "the user's",
		"below/.crdsmith-1f.tmp":        "outside the run's folders",
	}
	testmodule.Write(t, dir, staying)
	testmodule.Write(t, dir, map[string]string{
		fmt.Sprintf(".crdsmith-%d-1f.tmp", endedProcessID(t)): "of a killed run",
		".crdsmith-1f.tmp": "of a release that did not name its process",
	})
	removed, err := Upkeep{Folders: []string{dir, filepath.Join(dir, "missing")}}.Write(t.Context(), nil)
	testmodule.Check(t, err)
	testmodule.Equal(t, "files", testmodule.Read(t, dir), staying)
	testmodule.Equal(t, "reported as removed", removed, nil)
}

func TestTheLockChangesLast(t *testing.T) {
	dir := t.TempDir()
	testmodule.Write(t, dir, map[string]string{"lock": "old", "stale": "old", "full/file": "old"})
	upkeep := Upkeep{Lock: File{Path: filepath.Join(dir, "lock"), Content: []byte("new")}}
	stale := Change{Path: filepath.Join(dir, "stale")}
	written := Change{Path: filepath.Join(dir, "written"), New: []byte("new")}
	// A folder with a file cannot be removed, which stops the run at its last change.
	failing := Change{Path: filepath.Join(dir, "full")}

	removed, err := upkeep.Write(t.Context(), []Change{stale, written, failing})
	if err == nil {
		t.Fatal("the last change did not fail")
	}
	testmodule.Equal(t, "removed", removed, []string{stale.Path})
	want := map[string]string{"lock": "old", "written": "new", "full/file": "old"}
	testmodule.Equal(t, "files after the failure", testmodule.Read(t, dir), want)

	_, err = upkeep.Write(t.Context(), nil)
	testmodule.Check(t, err)
	want["lock"] = "new"
	testmodule.Equal(t, "files after the next run", testmodule.Read(t, dir), want)
}

func TestALockWithNothingToRecordIsRemoved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	testmodule.Check(t, os.WriteFile(path, []byte("old"), 0o666))
	removed, err := Upkeep{Lock: File{Path: path}}.Write(t.Context(), nil)
	testmodule.Check(t, err)
	testmodule.Equal(t, "removed", removed, []string{path})
}
