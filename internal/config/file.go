package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/diag"
)

// Load returns the defaults overlaid with the crdsmith.yaml in root, if there is
// one, and what is wrong with that file.
func (c *Catalog) Load(root string) (*Config, []diag.Diagnostic, error) {
	path := filepath.Join(root, FileName)
	content, err := os.ReadFile(path)
	isMissing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isMissing {
		return nil, nil, err
	}
	config, problems := c.Parse(path, content)
	if misnamed := filepath.Join(root, "crdsmith.yml"); isMissing && exists(misnamed) {
		problems = append(problems,
			diag.New(diag.BadConfig, token.Position{Filename: misnamed}, "this file is not read; rename it to %s", FileName))
	}

	// Defaults are relative to the module too, also where a later value asks for one.
	rooted := *c
	rooted.defaults = c.resolve(c.defaults, root)
	values := c.resolve(config.values, root)
	if header := filepath.Join(root, DefaultHeader); exists(header) {
		rooted.defaults["header-file"] = header
		values["header-file"] = cmp.Or(values["header-file"].(string), header)
	}
	return rooted.configOf(values), problems, nil
}

func (c *Catalog) resolve(values Values, dir string) Values {
	resolved := Values{}
	for _, setting := range c.settings {
		resolved[setting.Key] = setting.resolve(values[setting.Key], dir)
	}
	return resolved
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Parse reads the content of a config file over the defaults.
func (c *Catalog) Parse(path string, content []byte) (*Config, []diag.Diagnostic) {
	p := parser{path: path}
	values := maps.Clone(c.defaults)
	var nodes map[string]*yaml.Node
	if document := p.onlyDocument(content); document != nil {
		nodes = p.decodeEntries(document, c.settings, values)
	}
	config := c.configOf(values)
	if len(p.problems) == 0 {
		p.checkValues(config, nodes)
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
		} else if setting.role == outputRole && leavesModule(node.Value) {
			p.fail(node, "%s: %s is outside the module; write a path inside it, or pass --%[1]s", setting.Key, node.Value)
		}
	}
	if rules := nodes["rules"]; rules != nil {
		for pair := range slices.Chunk(rules.Content, 2) {
			if err := c.checkRule(pair[0].Value); err != nil {
				p.fail(pair[0], "rules: %v", err)
			}
		}
	}
	for i, acceptance := range c.Accept {
		if err := c.checkAcceptance(acceptance); err != nil {
			p.fail(nodes["accept"].Content[i], "accept: %v", err)
		}
	}
}

// leavesModule reports whether a path in crdsmith.yaml points outside the module.
func leavesModule(path string) bool {
	return !filepath.IsLocal(filepath.FromSlash(strings.TrimSuffix(path, "/")))
}

// Marshal returns a config file that holds those of the values that differ from
// the defaults.
func (c *Catalog) Marshal(values Values) ([]byte, error) {
	document := yaml.Node{Kind: yaml.MappingNode}
	for _, setting := range c.settings {
		value, isGiven := values[setting.Key]
		if !isGiven || reflect.DeepEqual(value, c.defaults[setting.Key]) {
			continue
		}
		var node yaml.Node
		if err := node.Encode(value); err != nil {
			return nil, fmt.Errorf("encode %s: %w", setting.Key, err)
		}
		document.Content = append(document.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: setting.Key}, &node)
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&document), encoder.Close())
	return out.Bytes(), err
}
