package load

import (
	"go/ast"
	"iter"
	"path"
	"strconv"
	"strings"
)

// ImportsOf yields the name and path of each of a file's imports. It goes by syntax
// alone, and so takes an import without a name to be called after its folder.
func ImportsOf(file *ast.File) iter.Seq2[string, string] {
	return func(yield func(name, importPath string) bool) {
		for _, spec := range file.Imports {
			importPath, _ := strconv.Unquote(spec.Path.Value)
			name := path.Base(importPath)
			if spec.Name != nil {
				name = spec.Name.Name
			}
			if !yield(name, importPath) {
				return
			}
		}
	}
}

// HiddenFrom applies Go's rule for internal folders, and returns the path that an
// importer has to be under.
func HiddenFrom(importer, imported string) (parent string, isHidden bool) {
	at := strings.LastIndex(imported+"/", "/internal/")
	if at < 0 {
		return "", false
	}
	return imported[:at], !strings.HasPrefix(importer+"/", imported[:at]+"/")
}
