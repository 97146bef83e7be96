package config

import (
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Catalog is all that can be set: the settings, and the names that they may hold.
type Catalog struct {
	Generators, DefaultGenerators []string
	Rules                         diag.Catalog

	settings []Setting
	defaults Values
	// items holds the first position of each list item and map key in the config file.
	items map[listItem]token.Position
}

// ItemPos returns the place of a text in the list of a key, or none if the config file does not have it.
func (c *Catalog) ItemPos(key, text string) token.Position { return c.items[listItem{key, text}] }

// NewCatalog returns a catalog with the general settings.
func NewCatalog(rules diag.Catalog) *Catalog {
	c := &Catalog{Rules: rules, defaults: Values{}}
	c.AddOptions(General{Format: "text"})
	return c
}

// AddGenerator makes a generator's name valid in the settings "only" and "also".
func (c *Catalog) AddGenerator(name string, isDefault bool) {
	c.Generators = append(c.Generators, name)
	if isDefault {
		c.DefaultGenerators = append(c.DefaultGenerators, name)
	}
}

// AddOptions adds the settings of a tagged struct, with its values as their
// defaults. The struct may have a method Check(key string) error.
func (c *Catalog) AddOptions(defaults any) {
	for _, setting := range settingsOf(reflect.TypeOf(defaults)) {
		c.settings = append(c.settings, setting)
		c.defaults[setting.Key] = reflect.ValueOf(defaults).FieldByIndex(setting.index).Interface()
	}
}

// Settings returns every setting, in the order in which they were added.
func (c *Catalog) Settings() []Setting { return slices.Clone(c.settings) }

// Defaults returns the config that holds without a file or flags, with paths
// relative to the module root.
func (c *Catalog) Defaults() *Config { return c.configOf(c.defaults) }

// DefaultText returns a setting's default as text, or "" if it is the zero value.
func (c *Catalog) DefaultText(setting Setting) string {
	value := c.defaults[setting.Key]
	if reflect.ValueOf(value).IsZero() {
		return ""
	}
	if words, isList := value.([]string); isList {
		return strings.Join(words, ",")
	}
	return fmt.Sprint(value)
}

// Choices returns the words that a setting may hold, or nil if it is free.
func (c *Catalog) Choices(key string) []string {
	switch key {
	case "only", "also":
		return c.Generators
	case "format":
		return diag.Formats
	}
	return nil
}

func (c *Catalog) lookup(key string) (Setting, error) { return lookup(c.settings, key) }
