package ownership

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// goFile is a Go file on the disk.
type goFile struct {
	header
	path    string
	content []byte
}

func readGoFile(path string) *goFile {
	// A file that cannot be read is reported when it is compared.
	content, _ := os.ReadFile(path)
	return &goFile{header: readHeader(content), path: path, content: content}
}

// parse returns what there is of the file. The compiler reports syntax errors.
func (f *goFile) parse(fset *token.FileSet) *ast.File {
	source := append([]byte{}, f.content...) // nil would make the parser open the file
	syntax, _ := parser.ParseFile(fset, f.path, source, parser.SkipObjectResolution|parser.ParseComments)
	return syntax
}

func (f *goFile) imports() []string {
	var paths []string
	for _, spec := range f.parse(token.NewFileSet()).Imports {
		if path, err := strconv.Unquote(spec.Path.Value); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// isRemnant reports whether the file holds nothing that its user could miss. In a tree, comments beside a package
// clause may be a doc.go of the user's. In an API package, the file's name says that it is generated.
func (f *goFile) isRemnant(isInAPIPackage bool) bool {
	syntax := f.parse(token.NewFileSet())
	isDocumentation := syntax.Package.IsValid() && len(syntax.Comments) > 0 && !isInAPIPackage
	return len(syntax.Decls) == 0 && !isDocumentation
}

func (d *Disk) readTrees() error {
	paths, walked := map[string]bool{}, map[string]bool{}
	visit := func(path string, entry fs.DirEntry, err error) error {
		if entry == nil {
			return nil // the tree is not there yet
		}
		if !entry.IsDir() && load.IsSource(path) && d.isInTree(path) {
			paths[path] = true
		}
		return err
	}
	for _, place := range d.places {
		if !place.IsTree || walked[place.Dir] {
			continue
		}
		walked[place.Dir] = true
		// The slash makes the walk follow a tree that is a symlink.
		if err := filepath.WalkDir(place.Dir+string(filepath.Separator), visit); err != nil {
			return err
		}
	}
	for _, file := range parallel.Map(slices.Sorted(maps.Keys(paths)), readGoFile) {
		dir := filepath.Dir(file.path)
		d.goFilesIn[dir] = append(d.goFilesIn[dir], file)
		d.goFiles[file.path] = file
	}
	return nil
}

func (d *Disk) isInTree(path string) bool {
	return slices.ContainsFunc(d.placesOf(path), func(place Place) bool { return place.IsTree })
}

// HandWritten returns the names that the user declares in the trees, by folder.
func (d *Disk) HandWritten() map[string]map[string]bool {
	declared := map[string]map[string]bool{}
	for path, file := range d.goFiles {
		if !d.isUsers(file) {
			continue
		}
		dir := filepath.Dir(path)
		if declared[dir] == nil {
			declared[dir] = map[string]bool{}
		}
		load.AddDeclarations(declared[dir], file.parse(token.NewFileSet()))
	}
	return declared
}

// isUsers reports whether a file is the user's. So is a file of some other generator, or a file whose boilerplate
// only says that it is generated.
func (d *Disk) isUsers(file *goFile) bool {
	replaces := func(place Place) bool { return place.replaces(file.header) }
	return !file.isOwn() && !slices.ContainsFunc(d.placesOf(file.path), replaces)
}

// HasCodeIn reports whether any of the outputs holds generated Go.
func (d *Disk) HasCodeIn(outputs ...output.Destination) bool {
	for path, file := range d.goFiles {
		if file.writer != "" && output.AnyHolds(outputs, path) {
			return true
		}
	}
	return false
}

// OwnCode returns the files in the trees that crdsmith has written.
func (d *Disk) OwnCode() []string {
	var paths []string
	for path, file := range d.goFiles {
		if file.isOwn() {
			paths = append(paths, path)
		}
	}
	return paths
}

// HasOwnCodeOf reports whether crdsmith has written Go that only one generator makes.
func (d *Disk) HasOwnCodeOf(generator string) bool {
	for path, file := range d.goFiles {
		if places := d.placesOf(path); file.isOwn() && len(places) == 1 && places[0].Generator == generator {
			return true
		}
	}
	return false
}

// Symbols returns the symbols of the Go files in one folder of a tree, except for the paths
// that the run replaces or deletes.
func (d *Disk) Symbols(dir string, isReplaced map[string]bool) []symbols.File {
	var files []symbols.File
	for _, file := range d.goFilesIn[dir] {
		if !isReplaced[file.path] {
			files = append(files, file.symbols()...)
		}
	}
	return files
}

// SymbolsOf returns the symbols of one Go file, which need not exist.
func SymbolsOf(path string) []symbols.File { return readGoFile(path).symbols() }

// SymbolsIn returns the symbols of the Go files in a folder. It returns none if the compiler may not see one of the files.
func SymbolsIn(dir string) []symbols.File {
	var files []symbols.File
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !load.IsSource(entry.Name()) {
			continue
		}
		own := SymbolsOf(filepath.Join(dir, entry.Name()))
		if own == nil {
			return nil
		}
		files = append(files, own...)
	}
	return files
}

// symbols returns none for a file that the compiler may not see.
func (f *goFile) symbols() []symbols.File {
	fset := token.NewFileSet()
	syntax := f.parse(fset)
	if name := filepath.Base(f.path); name[0] == '.' || name[0] == '_' || load.HasBuildConstraint(syntax) {
		return nil
	}
	return []symbols.File{symbols.Declarations(fset, syntax)}
}
