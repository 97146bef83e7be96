package load

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// Module is a Go module on disk.
type Module struct {
	Dir  string
	Path string
	// Requires holds the versions of its dependencies, after replacements.
	Requires map[string]string
	// Lines holds the line of go.mod that requires each.
	Lines map[string]int
}

// FindModule returns the module that dir, which need not exist, is in.
func FindModule(dir string) (Module, error) {
	root := moduleRoot(dir)
	if root == "" {
		return Module{}, fmt.Errorf("%s is not in a Go module; work inside one, or create one with go mod init", dir)
	}
	name := filepath.Join(root, "go.mod")
	content, err := os.ReadFile(name)
	if err != nil {
		return Module{}, err
	}
	file, err := modfile.Parse(name, content, nil)
	if err != nil {
		// A newer Go may have directives that this parser lacks.
		if file, err = modfile.ParseLax(name, content, nil); err != nil {
			return Module{}, err
		}
	}
	if file.Module == nil {
		return Module{}, fmt.Errorf("%s has no module line; add one", name)
	}
	found := Module{Dir: root, Path: file.Module.Mod.Path, Requires: map[string]string{}, Lines: map[string]int{}}
	for _, require := range file.Require {
		found.Requires[require.Mod.Path] = require.Mod.Version
		found.Lines[require.Mod.Path] = require.Syntax.Start.Line
	}
	for _, replace := range file.Replace {
		if version, used := found.Requires[replace.Old.Path]; used && (replace.Old.Version == "" || replace.Old.Version == version) && replace.New.Version != "" {
			found.Requires[replace.Old.Path] = replace.New.Version
		}
	}
	return found, nil
}

func moduleRoot(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if isFile(filepath.Join(dir, "go.mod")) {
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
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

// DirOf returns the folder of one of the module's own import paths.
func (m Module) DirOf(importPath string) (string, bool) {
	rest, ok := strings.CutPrefix(importPath+"/", m.Path+"/")
	if !ok || m.Path == "" {
		return "", false
	}
	for required := range m.Requires {
		if len(required) > len(m.Path) && strings.HasPrefix(importPath+"/", required+"/") {
			return "", false
		}
	}
	return filepath.Join(m.Dir, filepath.FromSlash(rest)), true
}

// Within reports whether path is dir or lies under it.
func Within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
