package load

import (
	"path/filepath"
	"slices"
	"strings"
)

// WithMembers returns the root of a project with the modules below it that any of
// the patterns, or paths of outputs, lead into.
func (m Module) WithMembers(patterns []string) (Module, error) {
	var dirs []string
	for _, pattern := range patterns {
		dirs = append(dirs, m.modulesNamedBy(pattern)...)
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if dir == m.Dir || !m.Owns(dir) {
			continue
		}
		member, err := FindModule(dir)
		if err != nil {
			return m, err
		}
		m.Members = append(m.Members, member)
	}
	return m, nil
}

func (m Module) modulesNamedBy(pattern string) []string {
	if below, isBelow := strings.CutPrefix(pattern, m.Path+"/"); isBelow && m.Path != "" {
		pattern = filepath.Join(m.Dir, filepath.FromSlash(below))
	}
	if !filepath.IsAbs(pattern) {
		return nil
	}
	dir := literalPrefix(pattern)
	if root := ModuleRoot(dir); root != "" && (m.Path != "" || m.Owns(root)) {
		return []string{root}
	}
	if dir == pattern {
		return nil
	}
	// Outside any module, a wildcard means all those below it.
	w := newWalk(Request{Conventions: Conventions{EntersModules: true}}, nil)
	w.visit(dir, true)
	return w.modules
}

// All returns the module, if it is one, and its members.
func (m Module) All() []Module {
	if m.Path == "" {
		return m.Members
	}
	return append([]Module{m}, m.Members...)
}

// Holding returns the member that a folder is in, or else the module itself.
func (m Module) Holding(dir string) Module {
	home := m
	for _, member := range m.Members {
		if Within(member.Dir, dir) && len(member.Dir) > len(home.Dir) {
			home = member
		}
	}
	return home
}

// Everything returns the patterns for all packages of the module and its members.
func (m Module) Everything() []string {
	var patterns []string
	for _, module := range m.All() {
		patterns = append(patterns, filepath.Join(module.Dir, "..."))
	}
	return patterns
}

// askingDir returns where to ask the go command about an import path: in its own
// module, or else in the first that requires it.
func (m Module) askingDir(importPath string) string {
	if home, isOwn := m.homeOf(importPath); isOwn {
		return home.Dir
	}
	for _, module := range m.All() {
		if module.Lines[module.provider(importPath)] > 0 {
			return module.Dir
		}
	}
	return m.GoDir()
}

// requiringDir is askingDir for a pattern. The root's own go.mod comes first, since it
// may take the module from elsewhere.
func (m Module) requiringDir(pattern string) string {
	if m.Lines[m.provider(pattern)] > 0 {
		return m.Dir
	}
	return m.askingDir(pattern)
}

// GoDir returns a folder of the project in which the go command has a module.
func (m Module) GoDir() string {
	if all := m.All(); len(all) > 0 {
		return all[0].Dir
	}
	return m.Dir
}
