package shipped_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/shipped"
)

// The embed pattern takes test files too, so only Files keeps them out of users' folders.
func TestFilesAreThePackagesSourcesWithoutItsTests(t *testing.T) {
	for _, pkg := range []string{
		shipped.ClientUtil, shipped.Convert, shipped.ConvertTest, shipped.FakeUtil, shipped.Merge, shipped.Migrate, shipped.Validation,
	} {
		t.Run(pkg, func(t *testing.T) {
			want := goFilesIn(t, pkg)
			maps.DeleteFunc(want, func(name, _ string) bool { return strings.HasSuffix(name, "_test.go") })

			got, err := shipped.Files(pkg)
			if err != nil {
				t.Fatal(err)
			}
			if len(got) == 0 || !maps.Equal(got, want) {
				t.Errorf("got %v, want the text of %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
			}
		})
	}
}

func TestFilesOfAnUnknownPackageAreAnError(t *testing.T) {
	if _, err := shipped.Files("unknown"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want %v", err, fs.ErrNotExist)
	}
}

func goFilesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(source)
	}
	return files
}
