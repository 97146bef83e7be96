package load

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// Module is a Go module on disk. As the root of a project it may also be a folder
// above modules, and then has no Path.
type Module struct {
	Dir  string
	Path string
	// Lines holds the line of go.mod that requires each dependency.
	Lines map[string]int
	// Members are the other modules below Dir that the project generates for.
	Members []Module
}

// FindModule returns the module that dir, which need not exist, is in.
func FindModule(dir string) (Module, error) {
	root := ModuleRoot(dir)
	if root == "" {
		return Module{}, fmt.Errorf("%s is not in a Go module; work inside one, or create one with go mod init", dir)
	}
	name := filepath.Join(root, "go.mod")
	file, err := readModfile(name)
	if err != nil {
		return Module{}, err
	}
	if file.Module == nil {
		return Module{}, fmt.Errorf("%s has no module line; add one", name)
	}
	found := Module{Dir: root, Path: file.Module.Mod.Path, Lines: map[string]int{}}
	for _, require := range file.Require {
		found.Lines[require.Mod.Path] = require.Syntax.Start.Line
	}
	return found, nil
}

func readModfile(name string) (*modfile.File, error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	// A newer Go may have directives that the strict parser lacks.
	return modfile.ParseLax(name, content, nil)
}

// writeWithoutRequirements copies a module's go.mod below scratch, without the lines
// about other modules.
func writeWithoutRequirements(dir, scratch string) (path string, err error) {
	file, err := readModfile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return "", err
	}
	aboutOthers := []string{"require", "replace", "exclude", "tool"}
	file.Syntax.Stmt = slices.DeleteFunc(file.Syntax.Stmt, func(statement modfile.Expr) bool {
		switch statement := statement.(type) {
		case *modfile.Line:
			return slices.Contains(aboutOthers, statement.Token[0])
		case *modfile.LineBlock:
			return slices.Contains(aboutOthers, statement.Token[0])
		}
		return false
	})
	folder, err := os.MkdirTemp(scratch, "module")
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, "go.mod")
	return path, os.WriteFile(path, modfile.Format(file.Syntax), 0o600)
}

// ModuleRoot returns the nearest folder with a go.mod, from dir up, or "".
func ModuleRoot(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if disk.IsFile(filepath.Join(dir, "go.mod")) {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// ImportPath returns the import path that the folder dir has or would have.
func ImportPath(dir string) (string, error) {
	owner, err := FindModule(dir)
	if err != nil {
		return "", err
	}
	rel, err := filepath.Rel(owner.Dir, dir)
	if err != nil {
		return "", err
	}
	importPath := path.Join(owner.Path, filepath.ToSlash(rel))
	if err := module.CheckImportPath(importPath); err != nil {
		return "", fmt.Errorf("%s cannot hold Go packages: %w; choose another folder", dir, err)
	}
	return importPath, nil
}

// Owns reports whether dir is part of the user's own tree.
func (m Module) Owns(dir string) bool {
	return Within(m.Dir, dir) && !Within(filepath.Join(m.Dir, "vendor"), dir)
}

// DirOf returns the folder of an import path of the module or one of its members.
func (m Module) DirOf(importPath string) (string, bool) {
	home, isOwn := m.homeOf(importPath)
	if !isOwn {
		return "", false
	}
	return filepath.Join(home.Dir, filepath.FromSlash(strings.TrimPrefix(importPath, home.Path))), true
}

// homeOf returns the module of the project that an import path is in.
func (m Module) homeOf(importPath string) (home Module, isOwn bool) {
	for _, candidate := range m.All() {
		if strings.HasPrefix(importPath+"/", candidate.Path+"/") && len(candidate.Path) > len(home.Path) {
			home = candidate
		}
	}
	provider := home.provider(importPath)
	isInRequiredModule := home.Lines[provider] > 0 && len(provider) > len(home.Path)
	return home, home.Path != "" && !isInRequiredModule
}

// provider returns the required module that an import path is in, or else the path.
func (m Module) provider(importPath string) string {
	for prefix := importPath; prefix != "." && prefix != "/"; prefix = path.Dir(prefix) {
		if m.Lines[prefix] > 0 {
			return prefix
		}
	}
	return importPath
}

// PathOf returns the import path that a folder of the module or a member has.
func (m Module) PathOf(dir string) string {
	home := m.Holding(dir)
	relative, _ := filepath.Rel(home.Dir, dir)
	return path.Join(home.Path, filepath.ToSlash(relative))
}

// Within reports whether path is dir or lies under it.
func Within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
