package project

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// home is a project's root with its stored settings.
type home struct {
	module     load.Module
	configPath string
	stored     *config.Config
	problems   []diag.Diagnostic
	// outsideModule says why there is no module, which not every command needs.
	outsideModule error
}

// findHome returns the project that a folder is in: that of its module's own config
// file, or else of the nearest one above that names the module.
func findHome(dir, configFile string) (home, error) {
	module, outsideModule := load.FindModule(dir)
	if configFile != "" {
		return homeOfFile(config.Absolute(dir, configFile), module)
	}
	start := cmp.Or(module.Dir, dir)
	for root := start; ; root = filepath.Dir(root) {
		if path := filepath.Join(root, config.FileName); disk.Exists(path) {
			h, err := readHome(path, root)
			// A file with mistakes may have been meant to name the module.
			isNamed := h.names(module) || len(h.problems) > 0 && h.mentions(path, module)
			isBetweenModules := outsideModule != nil && h.module.Path == "" && len(h.module.Members) > 0
			if root == start || isNamed || isBetweenModules {
				return h, err
			}
		}
		if root == filepath.Dir(root) {
			break
		}
	}
	return readHome(filepath.Join(start, config.FileName), start)
}

// RootWithoutConfig returns where the config of a folder's project would go: its module,
// or else the folder itself, if that has a go.work. It fails if the project has a config.
func RootWithoutConfig(dir string) (load.Module, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return load.Module{}, err
	}
	h, err := findHome(dir, "")
	path := filepath.Join(h.module.Dir, config.FileName)
	if _, missing := os.Lstat(path); missing == nil {
		return load.Module{}, fmt.Errorf("%s exists already; edit it, or delete it to start again", path)
	}
	h.module.Members = nil
	return h.module, cmp.Or(err, h.outsideModule)
}

// homeOfFile roots a named config file at the module that it is in. Outside any, it
// is for the working module, unless it stands at the top of that module's workspace.
func homeOfFile(path string, working load.Module) (home, error) {
	if _, err := os.Stat(path); err != nil {
		return home{}, fmt.Errorf("cannot read the config file: %w", err)
	}
	if around, err := load.FindModule(filepath.Dir(path)); err == nil {
		return readHome(path, around.Dir)
	}
	h, err := readHome(path, filepath.Dir(path))
	if err != nil || working.Dir == "" || h.names(working) && disk.Exists(filepath.Join(h.module.Dir, "go.work")) {
		return h, err
	}
	return readHome(path, working.Dir)
}

func readHome(path, root string) (home, error) {
	h := home{module: load.Module{Dir: root}, configPath: path}
	var err error
	if h.stored, h.problems, err = Catalog.Load(path, root); err != nil {
		return h, err
	}
	if disk.Exists(filepath.Join(root, "go.mod")) {
		var module load.Module
		module, h.outsideModule = load.FindModule(root)
		h.module.Path, h.module.Lines = module.Path, module.Lines
	} else if !disk.Exists(path) && !disk.Exists(filepath.Join(root, "go.work")) {
		// It may be any folder at all, such as a home with many projects.
		_, h.outsideModule = load.FindModule(root)
	}
	if h.outsideModule == nil {
		h.module, h.outsideModule = WithMembers(h.module, h.stored)
	}
	if h.outsideModule == nil && len(h.module.All()) == 0 {
		_, h.outsideModule = load.FindModule(root)
	}
	return h, nil
}

// WithMembers returns a project's root with the modules that its settings lead into.
func WithMembers(root load.Module, stored *config.Config) (load.Module, error) {
	var named []string
	for _, c := range stored.Each() {
		named = slices.Concat(named, c.Patterns(root.Dir), c.OutputPaths())
	}
	root.Members = nil
	return root.WithMembers(named)
}

func (h home) names(module load.Module) bool {
	return slices.ContainsFunc(h.module.Members, func(member load.Module) bool { return member.Dir == module.Dir })
}

// mentions reports whether the text of a config file has the module's folder in it.
func (h home) mentions(path string, module load.Module) bool {
	content, _ := os.ReadFile(path)
	relative, err := filepath.Rel(h.module.Dir, module.Dir)
	return err == nil && bytes.Contains(content, []byte("./"+filepath.ToSlash(relative)))
}
