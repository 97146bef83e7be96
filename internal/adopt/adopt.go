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

func (c *settings) runIf(found bool, generator string) {
	if found && !slices.Contains(c.Only, generator) {
		c.Only = append(c.Only, generator)
	}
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
	// A script's folder may be a variable, or only a step on the way.
	if best := t.mostCRDs(); best != "" && t.crdDirs[c.CRDDir] == 0 {
		c.CRDDir = best
	}
	c.runIf(len(t.crdDirs) > 0, crd.Generator.Name)
	c.runIf(t.hasFilesOf("controller-gen") || t.hasFilesOf("deepcopy-gen"), deepcopy.Generator.Name)
	if t.hasFilesOf("client-gen") {
		t.configureClients(c)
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

// configureClients finds each tool's folder from its first file, which lies a
// fixed number of levels below it.
func (t tree) configureClients(c *settings) {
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
	c.VersionedName = path.Base(versioned)
	c.Dir = path.Dir(path.Dir(versioned))
	// The first other part decides which folder the clientset shares with the rest.
	for _, part := range parts[1:] {
		if t.hasFilesOf(part.tool) {
			c.Dir = commonAncestor(path.Dir(versioned), path.Dir(part.dir))
			break
		}
	}
	for _, part := range parts {
		name, err := filepath.Rel(c.Dir, part.dir)
		if err != nil || !t.hasFilesOf(part.tool) {
			continue
		}
		*part.name = filepath.ToSlash(name)
		c.runIf(true, part.generator)
	}
	c.runIf(t.hasFilesOf("fake"), fake.Generator.Name)
}

func commonAncestor(dir, other string) string {
	for !load.Within(dir, other) {
		dir = path.Dir(dir)
	}
	return dir
}
