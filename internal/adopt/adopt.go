// Package adopt works out the settings that reproduce a project's existing
// generated tree.
package adopt

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators/applyconfig"
	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/generators/fake"
	"github.com/crdsmith/crdsmith/generators/informer"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/controllergen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
)

// Project is what was found in a module.
type Project struct {
	// Layouts holds "kubebuilder", "code-generator", both or neither.
	Layouts []string
	// Values has paths relative to the module.
	Values config.Values
	// LeavesOutClients says that the settings turn the typed clients off.
	LeavesOutClients bool
}

// settings are those that a tree or a script can show.
type settings struct {
	controllergen.Settings
	model.ClientOptions
	Year string `key:"year"`
}

// Detect reads a module.
func Detect(module load.Module, catalog *config.Catalog) (Project, error) {
	root := module.Dir
	t, err := scan(os.DirFS(root))
	if err != nil {
		return Project{}, err
	}
	var p Project
	c := new(config.Get[settings](catalog.Defaults()))
	if configureFromControllerGen(c, t.scripts, root) {
		p.Layouts = append(p.Layouts, "kubebuilder")
	}
	use := func(generator string, found bool) {
		if found && !slices.Contains(c.Only, generator) {
			c.Only = append(c.Only, generator)
		}
	}
	// A script's folder may be a variable, or only a step on the way.
	if best := t.mostCRDs(); best != "" && t.crdDirs[c.CRDDir] == 0 {
		c.CRDDir = best
	}
	use(crd.Generator.Name, len(t.crdDirs) > 0)
	use(deepcopy.Generator.Name, t.shallowest["controller-gen"] != "" || t.shallowest["deepcopy-gen"] != "")
	if t.configureClients(c, use) {
		p.Layouts = append(p.Layouts, "code-generator")
		configureFromCodeGenerator(c, t.scripts, root)
		addForeignAPIs(c, module)
	}
	if len(p.Layouts) == 0 && len(c.Only) > 0 {
		p.Layouts = append(p.Layouts, "kubebuilder")
	}
	if c.HeaderFile == config.DefaultHeader {
		c.HeaderFile = ""
	}
	slices.SortFunc(c.Only, func(a, b string) int {
		return slices.Index(catalog.Generators, a) - slices.Index(catalog.Generators, b)
	})
	p.Values = config.ValuesOf(*c)
	adopted, err := catalog.Defaults().With(p.Values, root)
	if err != nil {
		return p, err
	}
	p.LeavesOutClients = !adopted.Runs(clientset.Generator.Name)
	if err := adopted.Check(); err != nil {
		return p, fmt.Errorf("cannot describe this layout (%w); write %s by hand", err, config.FileName)
	}
	return p, nil
}

// addForeignAPIs serves a clientset whose API types are in another module.
func addForeignAPIs(c *settings, module load.Module) {
	register := filepath.Join(module.Dir, c.Dir, c.ClientsetName, c.VersionedName, "scheme", "register.go")
	file, err := parser.ParseFile(token.NewFileSet(), register, nil, parser.ImportsOnly)
	if err != nil {
		return
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		if _, isOwn := module.DirOf(imported); isOwn || strings.HasPrefix(imported, "k8s.io/apimachinery/") {
			continue
		}
		if len(c.Packages) == 0 {
			c.Packages = []string{"./..."}
		}
		c.Packages = append(c.Packages, imported)
	}
}

func (t tree) configureClients(c *settings, use func(string, bool)) bool {
	if t.shallowest["client-gen"] == "" {
		return false
	}
	above := func(tool string, levels int) string {
		dir := t.shallowest[tool]
		for range levels {
			dir = path.Dir(dir)
		}
		return dir
	}
	versioned := above("client-gen", 1)
	parts := []struct {
		generator, tool, dir string
		name                 *string
	}{
		{clientset.Generator.Name, "client-gen", path.Dir(versioned), &c.ClientsetName},
		{applyconfig.Generator.Name, "applyconfiguration-gen", above("applyconfiguration-gen", 1), &c.ApplyConfigName},
		{lister.Generator.Name, "lister-gen", above("lister-gen", 3), &c.ListersName},
		{informer.Generator.Name, "informer-gen", above("informer-gen", 2), &c.InformersName},
	}
	c.Dir, c.VersionedName = path.Dir(path.Dir(versioned)), path.Base(versioned)
	common := ""
	for _, part := range parts[1:] {
		if t.shallowest[part.tool] != "" {
			for common = path.Dir(versioned); !load.Within(common, path.Dir(part.dir)); {
				common = path.Dir(common)
			}
			c.Dir = common
			break
		}
	}
	for _, part := range parts {
		if name, err := filepath.Rel(c.Dir, part.dir); err == nil && t.shallowest[part.tool] != "" {
			*part.name = filepath.ToSlash(name)
			use(part.generator, true)
		}
	}
	use(fake.Generator.Name, t.shallowest["fake"] != "")
	return true
}
