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
	values := maps.Clone(c.values)
	for key, displaced := range displaces {
		if value, isGiven := given[key]; isGiven && value != false {
			values[displaced] = c.Catalog.defaults[displaced]
		}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		setting, err := c.Catalog.lookup(key)
		if err != nil {
			return nil, err
		}
		value := given[key]
		if value == nil {
			value = c.Catalog.defaults[key]
		}
		value, err = setting.convert(value)
		if err != nil {
			return nil, err
		}
		values[key] = setting.resolve(value, dir)
	}
	return c.Catalog.configOf(values), nil
}

// displaces gives the key that a new value of another one resets, unless both
// are given together.
var displaces = map[string]string{"strict": "lenient", "lenient": "strict", "only": "also"}

func (s Setting) convert(value any) (any, error) {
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
	var p parser
	converted := p.decodeSetting(s, document.Content[0])
	if len(p.problems) > 0 {
		return nil, errors.New(p.problems[0].Message)
	}
	return converted, nil
}

// resolve makes the paths in a value absolute.
func (s Setting) resolve(value any, dir string) any {
	if s.Key == "packages" {
		patterns := slices.Clone(value.([]string))
		for i, pattern := range patterns {
			if isFolder := strings.HasPrefix(pattern, "."); isFolder {
				patterns[i] = Absolute(dir, pattern)
			}
		}
		return patterns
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
