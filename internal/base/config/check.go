package config

import (
	"errors"
	"fmt"
	"go/build"
	"io"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// Check returns the first setting with a wrong value.
func (c *Config) Check() error {
	for _, setting := range c.Catalog.settings {
		if err := c.check(setting); err != nil {
			return fmt.Errorf("%s: %w", setting.Key, err)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.Rules)) {
		if err := c.checkRule(id); err != nil {
			return fmt.Errorf("rules: %w", err)
		}
	}
	for _, acceptance := range c.Accept {
		if err := c.checkAcceptance(acceptance); err != nil {
			return fmt.Errorf("accept: %w", err)
		}
	}
	return nil
}

func (c *Config) check(setting Setting) error {
	switch setting.Key {
	case "only", "also":
		for _, generator := range c.values[setting.Key].([]string) {
			if err := oneOf("generator", generator, c.Catalog.Generators); err != nil {
				return err
			}
		}
	case "format":
		return oneOf("format", c.Format, diag.Formats)
	case "lenient":
		if c.Lenient && c.Strict {
			return errors.New("strict and lenient exclude each other; keep one")
		}
	}
	if err := c.checkRole(setting); err != nil {
		return err
	}
	options := reflect.New(setting.owner)
	if checker, checksItself := options.Interface().(interface{ Check(key string) error }); checksItself {
		c.fill(options.Elem())
		return checker.Check(setting.Key)
	}
	return nil
}

func (c *Config) checkRole(setting Setting) error {
	text, _ := c.values[setting.Key].(string)
	needsName := setting.role == nameRole || setting.role == nameOrDotRole && text != "."
	switch {
	case setting.role == outputRole && text == "":
		return errors.New("the folder is empty; write . for the current one")
	case len(setting.endings) > 0 && text != "" && !slices.Contains(setting.endings, filepath.Ext(text)):
		return fmt.Errorf("the file's name must end in %s; for a folder, set %s", strings.Join(setting.endings, " or "), setting.instead)
	case setting.role == goFileRole && !isAlwaysCompiled(text):
		return fmt.Errorf("%q is not the name of a file that Go always compiles; write one such as %s", text, c.Catalog.DefaultText(setting))
	case needsName && (!filepath.IsLocal(text) || module.CheckImportPath(text) != nil):
		return fmt.Errorf("%q is not a plain name; write one such as %s", text, c.Catalog.DefaultText(setting))
	}
	return nil
}

var goFileName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.-]*\.go$`)

var severities = []string{string(diag.Error), string(diag.Warning), string(diag.Off)}

func (c *Config) checkRule(id string) error {
	switch rule, isKnown := c.Catalog.Rules.Lookup(id); {
	case !isKnown:
		return oneOf("rule", id, c.Catalog.Rules.IDs(diag.BySeverity))
	case rule.Class.Waiver == diag.BySeverity:
		return oneOf("severity", string(c.Rules[id]), severities)
	case rule.Class.Waiver == diag.Never:
		return fmt.Errorf("the severity of %s cannot be changed, because nothing sound can be generated; "+
			"remove the line", id)
	}
	return fmt.Errorf("%s is a rule of crdsmith diff; list the change under accept, with a reason", id)
}

func (c *Config) checkAcceptance(acceptance Acceptance) error {
	return oneOf("rule", acceptance.Rule, c.Catalog.Rules.IDs(diag.ByAcceptance))
}

func oneOf(noun, value string, allowed []string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("unknown %s %q; %s", noun, value, suggest.Hint(value, allowed))
}

// isAlwaysCompiled is false for a name that limits a file to tests, or to some platform.
func isAlwaysCompiled(name string) bool {
	nowhere := build.Context{OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("package p")), nil }}
	matches, _ := nowhere.MatchFile("", name) // an error is no match
	return matches && goFileName.MatchString(name) && !strings.HasSuffix(name, "_test.go")
}
