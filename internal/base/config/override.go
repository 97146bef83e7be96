package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// With returns the config with other values on top, whose paths are relative to
// dir. A value may have any type that is written the same way in crdsmith.yaml,
// and nil stands for the default.
func (c *Config) With(given Values, dir string) (*Config, error) {
	converted := Values{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		setting, err := c.Catalog.lookup(key)
		if err != nil {
			return nil, err
		}
		value := given[key]
		if value == nil {
			value = c.Catalog.defaults[key]
		}
		converted[key], err = c.Catalog.convert(setting, value)
		if err != nil {
			return nil, err
		}
	}
	values := c.displacedBy(given)
	maps.Copy(values, c.Catalog.resolve(converted, dir))
	config := c.Catalog.configOf(values)
	config.Name = c.Name
	return config, nil
}

// displacedBy returns the config's values, less those that new ones set aside.
func (c *Config) displacedBy(given Values) Values {
	values := maps.Clone(c.values)
	for key, displaced := range displaces {
		if value, isGiven := given[key]; isGiven && value != false {
			values[displaced] = c.Catalog.defaults[displaced]
		}
	}
	for _, setting := range c.Catalog.settings {
		if _, isGiven := given[setting.instead]; isGiven {
			values[setting.Key] = c.Catalog.defaults[setting.Key]
		}
	}
	return values
}

// displaces maps a key to the key that it resets: a new value of "only" resets "also", unless both are given
// together.
var displaces = map[string]string{"strict": "lenient", "lenient": "strict", "only": "also"}

func (c *Catalog) convert(s Setting, value any) (any, error) {
	if reflect.TypeOf(value) == s.Type {
		return value, nil
	}
	// JSON is YAML, and its encoder refuses what YAML's would panic or loop on.
	text, err := json.Marshal(value)
	var document yaml.Node
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Key, err)
	}
	if isNull(document.Content[0]) {
		return reflect.Zero(s.Type).Interface(), nil
	}
	p := parser{catalog: c}
	converted := p.decodeSetting(s, document.Content[0])
	if len(p.problems) > 0 {
		return nil, errors.New(p.problems[0].Message)
	}
	return converted, nil
}

// resolve returns the values with the paths in them made absolute.
func (c *Catalog) resolve(values Values, dir string) Values {
	resolved := Values{}
	for _, setting := range c.settings {
		value, isGiven := values[setting.Key]
		if !isGiven {
			continue
		}
		resolved[setting.Key] = setting.resolve(value, dir)
		if targets, isTargets := value.([]Target); isTargets {
			resolved[setting.Key] = c.resolveTargets(targets, dir)
		}
	}
	return resolved
}

func (s Setting) resolve(value any, dir string) any {
	if s.role == patternsRole || s.role == inputsRole {
		items := slices.Clone(value.([]string))
		for i, item := range items {
			if isPath := s.role == inputsRole || strings.HasPrefix(item, "."); isPath {
				items[i] = Absolute(dir, item)
			}
		}
		return items
	}
	if path, _ := value.(string); s.isPath() && path != "" {
		return Absolute(dir, path)
	}
	return value
}

// Absolute resolves path against dir.
func Absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
