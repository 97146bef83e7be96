package config

import (
	"cmp"
	"errors"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// Load returns the defaults overlaid with a config file, if that exists, and what is
// wrong with it. Their paths are relative to root.
func (c *Catalog) Load(path, root string) (*Config, []diag.Diagnostic, error) {
	content, err := os.ReadFile(path)
	isMissing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isMissing {
		return nil, nil, err
	}
	config, problems := c.Parse(path, content)
	if misnamed := filepath.Join(root, "crdsmith.yml"); isMissing && disk.Exists(misnamed) {
		problems = append(problems,
			diag.New(diag.BadConfig, token.Position{Filename: misnamed}, "this file is not read; rename it to %s", FileName))
	}
	return config.At(root), problems, nil
}

// At returns a parsed config for the project in a folder.
func (c *Config) At(root string) *Config {
	// Defaults are relative to the root too, also where a later value asks for one.
	rooted := *c.Catalog
	rooted.defaults = rooted.resolve(rooted.defaults, root)
	values := rooted.resolve(c.values, root)
	if header := filepath.Join(root, DefaultHeader); disk.Exists(header) {
		rooted.defaults["header-file"] = header
		values["header-file"] = cmp.Or(values["header-file"].(string), header)
	}
	return rooted.configOf(values)
}

// Parse reads the content of a config file over the defaults.
func (c *Catalog) Parse(path string, content []byte) (*Config, []diag.Diagnostic) {
	c = new(*c)
	c.items = map[listItem]token.Position{}
	p := parser{catalog: c, path: path, items: c.items}
	values := maps.Clone(c.defaults)
	var nodes map[string]*yaml.Node
	if document := p.onlyDocument(content); document != nil {
		nodes = p.decodeEntries(document, c.settings, values)
	}
	config := c.configOf(values)
	if len(p.problems) == 0 {
		p.checkValues(config, nodes)
		p.checkReporting(config, nodes)
		for i, target := range config.Targets {
			p.checkValues(config.ofTarget(target), p.targetNodes[i])
		}
	}
	return config, diag.Sorted(p.problems)
}

// checkValues is Config.Check with the line of every mistake.
func (p *parser) checkValues(c *Config, nodes map[string]*yaml.Node) {
	for _, setting := range c.Catalog.settings {
		node := nodes[setting.Key]
		if node == nil {
			continue
		}
		if err := c.check(setting); err != nil {
			p.fail(node, "%s: %v", setting.Key, err)
		} else if setting.isOutput() && node.Value != "" && !p.mayWriteTo(node.Value) {
			p.fail(node, "%s: %s is outside the module and its repository; write a relative path inside one of them, or pass --%[1]s",
				setting.Key, node.Value)
		} else if nodes[setting.instead] != nil && node.Value != "" {
			p.fail(node, "%s takes the place of %s; keep one", setting.Key, setting.instead)
		}
	}
}

func (p *parser) checkReporting(c *Config, nodes map[string]*yaml.Node) {
	if rules := nodes["rules"]; rules != nil {
		p.eachEntry("rules", rules, func(id, _ *yaml.Node) {
			if err := c.checkRule(id.Value); err != nil {
				p.fail(id, "rules: %v", err)
			}
		})
	}
	for i, acceptance := range c.Accept {
		if err := c.checkAcceptance(acceptance); err != nil {
			p.fail(nodes["accept"].Content[i], "accept: %v", err)
		}
	}
}

// mayWriteTo reports whether the config file may send output to a path. A file that has come with a repository
// must not reach beyond it. Without git, a chart beside the module is the one other place that is plainly meant.
func (p *parser) mayWriteTo(path string) bool {
	path = filepath.Clean(filepath.FromSlash(path))
	if filepath.IsLocal(path) || filepath.IsAbs(path) {
		return filepath.IsLocal(path)
	}
	place := filepath.Join(filepath.Dir(p.path), path)
	repository := RepositoryAround(filepath.Dir(p.path))
	if repository == "" {
		return disk.Exists(filepath.Join(place, "Chart.yaml"))
	}
	fromTop, err := filepath.Rel(repository, place)
	return err == nil && filepath.IsLocal(fromTop)
}

// RepositoryAround returns the top folder of the git repository that a folder is in, or "".
func RepositoryAround(dir string) string {
	for !disk.Exists(filepath.Join(dir, ".git")) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
}
