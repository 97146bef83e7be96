// Package shipped embeds the packages below it, which are copied into users'
// packages so that generated code needs nothing from crdsmith.
//
// They must compile with every supported client-go, and with Go 1.24.
package shipped

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// ImportPath is where the packages live in this repository.
const ImportPath = "github.com/crdsmith/crdsmith/internal/shipped"

// The packages.
const (
	ClientUtil  = "clientutil"
	Convert     = "convert"
	ConvertTest = "convert/converttest"
	FakeUtil    = "fakeutil"
	Merge       = "merge"
	Migrate     = "migrate"
	Validation  = "validation"
)

//go:embed clientutil/*.go convert/*.go convert/converttest/*.go fakeutil/*.go merge/*.go migrate/*.go validation/*.go
var sources embed.FS

// Files returns a package's sources by file name.
func Files(pkg string) (map[string]string, error) {
	entries, err := fs.ReadDir(sources, pkg)
	files := map[string]string{}
	for _, entry := range entries {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(entry.Name(), "_test.go") {
			var source []byte
			source, err = sources.ReadFile(path.Join(pkg, entry.Name()))
			files[entry.Name()] = string(source)
		}
	}
	return files, err
}
