package load

import (
	"cmp"
	"context"
	"os"

	"golang.org/x/mod/modfile"
)

// Dependency is a module as the build selects it.
type Dependency struct {
	Path, Version string
	// GoMod is the path of its go.mod, if that is on the disk.
	GoMod   string
	Replace *Dependency
}

// Dependencies asks the go command how the build in dir selects some modules, with go.work and replacements taken
// into account. A module that the build lacks is left out.
func Dependencies(ctx context.Context, dir string, paths ...string) (map[string]Dependency, error) {
	listed, err := goList[Dependency](ctx, cmp.Or(ModuleRoot(dir), dir), append([]string{"-m"}, paths...)...)
	found := map[string]Dependency{}
	for _, dependency := range listed {
		// A member of the workspace has no version.
		if dependency.Version != "" || dependency.GoMod != "" {
			found[dependency.Path] = dependency
		}
	}
	return found, err
}

// IsFolder reports whether the build takes the module from a folder, as it does a
// member of the workspace.
func (d Dependency) IsFolder() bool { return d.Path != "" && cmp.Or(d.Replace, &d).Version == "" }

// Requirement returns the version of another module that its go.mod asks for, or "".
func (d Dependency) Requirement(path string) string {
	// A go.mod that cannot be read asks for nothing, and the build will say why.
	content, _ := os.ReadFile(d.GoMod)
	file, err := modfile.ParseLax(d.GoMod, content, nil)
	if err != nil {
		return ""
	}
	for _, require := range file.Require {
		if require.Mod.Path == path {
			return require.Mod.Version
		}
	}
	return ""
}
