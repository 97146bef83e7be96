// Package testmodule gives tests a scratch Go module and a crdsmith binary.
package testmodule

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
)

// Path is the import path of every scratch module.
const Path = "example.com/demo"

// repository returns the root of crdsmith's checkout.
func repository() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// Main runs a package's tests with a fresh crdsmith first on PATH, and with a
// cache of its own. Under -short it builds nothing; see NeedBinary.
func Main(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		os.Exit(m.Run())
	}
	dir, err := os.MkdirTemp("", "crdsmith-test")
	if err == nil {
		err = install(dir)
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// NeedBinary skips a test that runs crdsmith, if Main has not built it.
func NeedBinary(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this needs the binary, which -short does not build")
	}
}

func install(dir string) error {
	measuresCoverage := os.Getenv("GOCOVERDIR") != ""
	build := exec.Command("go", "build", fmt.Sprintf("-cover=%t", measuresCoverage), "-o", dir, "./cmd/crdsmith")
	build.Dir, build.Stderr = repository(), os.Stderr
	// Fetched now, the scratch modules' dependencies stay out of what commands print.
	download := exec.Command("go", "mod", "download")
	download.Dir, download.Stderr = filepath.Join(repository(), "test", "e2e"), os.Stderr
	// Go's build cache would move with the user's cache folder.
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		return err
	}
	return errors.Join(
		build.Run(),
		download.Run(),
		os.Setenv("GOCACHE", string(goCache[:len(goCache)-1])),
		os.Setenv("XDG_CACHE_HOME", filepath.Join(dir, "cache")),
		os.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH")),
		os.Unsetenv("GITHUB_WORKSPACE"),
	)
}

// New returns an empty module with the dependencies of test/e2e, so that both
// share one build cache.
func New(t testing.TB) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	Check(t, err)
	files := Read(t, filepath.Join(repository(), "test", "e2e"), "go.mod", "go.sum")
	mod, err := modfile.Parse("go.mod", []byte(files["go.mod"]), nil)
	Check(t, err)
	const crdsmith = "github.com/crdsmith/crdsmith"
	Check(t, errors.Join(mod.AddModuleStmt(Path), mod.DropTool(crdsmith+"/cmd/crdsmith"), mod.DropReplace(crdsmith, ""), mod.DropRequire(crdsmith)))
	mod.Cleanup()
	Write(t, dir, map[string]string{"go.mod": string(modfile.Format(mod.Syntax)), "go.sum": files["go.sum"]})
	return dir
}

// Check ends the test if err is not nil.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless got and want are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// Contains fails the test unless text holds the part.
func Contains(t testing.TB, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s: %q lacks %q", what, text, part)
	}
}

// Write stores files by their paths under dir.
func Write(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		Check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		Check(t, os.WriteFile(path, []byte(content), 0o666))
	}
}

// Read returns the named files or folders under dir, or else all of it. What is
// missing is left out, and so is .git.
func Read(t testing.TB, dir string, names ...string) map[string]string {
	t.Helper()
	if len(names) == 0 {
		names = []string{"."}
	}
	files, root := map[string]string{}, os.DirFS(dir)
	for _, name := range names {
		Check(t, fs.WalkDir(root, name, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case entry == nil:
				return nil
			case err == nil && entry.Name() == ".git":
				return fs.SkipDir
			case err != nil || !entry.Type().IsRegular():
				return err
			}
			content, err := fs.ReadFile(root, path)
			files[path] = string(content)
			return err
		}))
	}
	return files
}

// Shell runs a script in dir, and returns what it printed and its exit code.
func Shell(t testing.TB, dir, script string) (string, int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		Check(t, err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// MustRun is Shell for a script that has to succeed.
func MustRun(t testing.TB, dir, script string) string {
	t.Helper()
	out, code := Shell(t, dir, script)
	if code != 0 {
		t.Fatalf("%s: exit %d\n%s", script, code, out)
	}
	return out
}
