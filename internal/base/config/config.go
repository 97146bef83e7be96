// Package config holds the settings of a run, as keys with values.
//
// A setting is declared once, as a tagged field of a struct: General here, or the
// options of whatever uses it. Its flag, its key in crdsmith.yaml, its JSON Schema,
// its line in the manual and its part in the cache key all follow from the tags:
//
//	key       its name
//	help      its description
//	flag      gives a string, []string, bool, int or *int a flag; short gives that a letter
//	is        what its text is: "output" (a folder), "output file", "input" (a file),
//	          "header" (an input to put at the top of files), "template" (an input that
//	          a generator reads), "name" (of one file or folder), "name or dot",
//	          "Go file name", or in a list, "patterns" (of packages) or "inputs"
//	instead   the key that it takes the place of, if it is set
//	ends      the endings that the name of its file may have
//	or        another JSON type that a text may be written as
//	required  for a field of a list's item
//	reporting it does not change what generate makes, and holds for all targets
//
// If the struct of a list's items has a field Pos, that field gets the item's position in the file.
//
// A Catalog lists these structs. Get fills any struct with key tags from a Config,
// and ValuesOf goes the other way.
package config

import (
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// FileName is the optional config file at the root of a project.
const FileName = "crdsmith.yaml"

// DefaultHeader is used if it exists and no header is named.
const DefaultHeader = "hack/boilerplate.go.txt"

// General holds the settings that belong to no generator.
type General struct {
	Packages []string `key:"packages" is:"patterns" help:"Packages to read when the command names none. The default is the whole module."`
	Exclude  []string `key:"exclude" flag:"LIST" is:"patterns" help:"Packages to leave out. The flag adds to the key."`
	Only     []string `key:"only" flag:"LIST" help:"Generators to run in place of the default ones."`
	Also     []string `key:"also" flag:"LIST" help:"Generators to run as well. A new value of only, from a flag, clears it."`

	HeaderFile string   `key:"header-file" flag:"FILE" is:"input" help:"Comment to put at the top of Go files. The default is hack/boilerplate.go.txt if it exists."`
	Year       string   `key:"year" or:"integer" help:"Replaces the word YEAR in headers."`
	Tags       []string `key:"tags" flag:"LIST" help:"Build tags to load packages with."`

	ExistingCRDs []string `key:"existing-crds" flag:"LIST" is:"inputs" help:"Files or folders with CRDs that crdsmith does not write. They, and not markers, describe their kinds."`

	ImportNames map[string]string `key:"import-names" reporting:"" help:"Go names for the types that crdsmith import writes, by kind and path, such as Gateway.spec.listeners[*]: Listener."`

	Targets []Target `key:"targets" help:"Parts of the project with settings of their own. Each has a name and any keys about input or output, and inherits the rest."`

	Strict   bool   `key:"strict" flag:"" reporting:"" help:"Warnings fail the run."`
	Lenient  bool   `key:"lenient" flag:"" reporting:"" help:"crdsmith's own checks only warn."`
	Pedantic bool   `key:"pedantic" flag:"" reporting:"" help:"Turn on the rules that are off by default, as warnings."`
	Format   string `key:"format" flag:"FORMAT" reporting:"" help:"Format of findings: text, json, github, sarif or markdown."`
	NoCache  bool   `key:"no-cache" flag:"" reporting:"" help:"Neither read nor write the cache."`
	Verbose  bool   `key:"verbose" flag:"" short:"v" reporting:"" help:"Print the time that each stage takes."`

	Rules  map[string]diag.Severity `key:"rules" reporting:"" help:"Severities by rule: error, warning or off."`
	Accept []Acceptance             `key:"accept" reporting:"" help:"Changes that crdsmith diff lets pass. Each has a rule, a crd and a reason, and may be narrowed by version and path."`
}

// Acceptance lets one kind of CRD change pass diff.
type Acceptance struct {
	Rule    string `key:"rule" required:"" help:"The rule that reports the change."`
	CRD     string `key:"crd" required:"" help:"The CRD's name, such as widgets.example.com."`
	Version string `key:"version" help:"The version; the default is any."`
	Path    string `key:"path" help:"The field's path, such as .spec.size; the default is any."`
	Change  string `key:"change" yaml:",omitempty" help:"The fingerprint of one change, which its finding prints; the default is any."`
	Reason  string `key:"reason" required:"" help:"Why the change is safe to ship."`

	// Pos is its place in crdsmith.yaml.
	Pos token.Position `yaml:"-"`
}

// Values holds settings by key. Their types are those of the settings' fields.
type Values map[string]any

// Config has a value for every setting of a catalog. It is never changed.
type Config struct {
	General
	Catalog *Catalog
	// Name is the name of the config's target, or empty.
	Name   string
	values Values
}

func (c *Catalog) configOf(values Values) *Config {
	config := &Config{Catalog: c, values: values}
	config.General = Get[General](config)
	return config
}

// Get returns a struct with the settings that its key tags name.
func Get[T any](c *Config) T {
	var options T
	c.fill(reflect.ValueOf(&options).Elem())
	return options
}

func (c *Config) fill(options reflect.Value) {
	for _, setting := range settingsOf(options.Type()) {
		options.FieldByIndex(setting.index).Set(reflect.ValueOf(c.values[setting.Key]))
	}
}

// ValuesOf returns the fields of a struct with key tags that are not zero.
func ValuesOf[T any](options T) Values {
	values, fields := Values{}, reflect.ValueOf(options)
	for _, setting := range settingsOf(fields.Type()) {
		if field := fields.FieldByIndex(setting.index); !field.IsZero() {
			values[setting.Key] = field.Interface()
		}
	}
	return values
}

// Runs reports whether a generator is selected.
func (c *Config) Runs(generator string) bool {
	chosen := c.Only
	if len(chosen) == 0 {
		chosen = c.Catalog.DefaultGenerators
	}
	return slices.Contains(chosen, generator) || slices.Contains(c.Also, generator)
}

// Patterns returns the packages, which by default are those of the module in dir.
func (c *Config) Patterns(dir string) []string {
	if len(c.Packages) == 0 {
		return []string{filepath.Join(dir, "...")}
	}
	return c.Packages
}

// MovesOutput reports whether any output folder or file is another than in base.
func (c *Config) MovesOutput(base *Config) bool {
	return slices.ContainsFunc(c.Catalog.settings, func(setting Setting) bool {
		return setting.isOutput() && c.values[setting.Key] != base.values[setting.Key]
	})
}

// OutputPaths returns the folders and files that its settings send output to.
func (c *Config) OutputPaths() []string { return c.pathsOf(c.Catalog.settings, Setting.isOutput) }

// Policy returns the severities that the settings ask for.
func (c *Config) Policy() diag.Policy {
	return diag.Policy{Strict: c.Strict, Lenient: c.Lenient, Pedantic: c.Pedantic, Severities: c.Rules}
}

// Headers returns the header files that a struct of options names.
func (c *Config) Headers(options any) []string { return c.filesOf(options, headerRole) }

// Templates returns the template files that a struct of options names.
func (c *Config) Templates(options any) []string { return c.filesOf(options, templateRole) }

func (c *Config) filesOf(options any, role string) []string {
	return c.pathsOf(settingsOf(reflect.TypeOf(options)), func(setting Setting) bool { return setting.role == role })
}

// pathsOf returns the values of the settings that pass a test, except the empty values.
func (c *Config) pathsOf(settings []Setting, test func(Setting) bool) []string {
	var paths []string
	for _, setting := range settings {
		if path, _ := c.values[setting.Key].(string); test(setting) && path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// Decisive returns the values that a run's files and findings depend on.
func (c *Config) Decisive() Values {
	values := maps.Clone(c.values)
	for _, setting := range c.Catalog.settings {
		if setting.isReporting {
			delete(values, setting.Key)
		}
	}
	return values
}
