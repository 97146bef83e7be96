package config

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/suggest"
)

// Check returns the first setting with a wrong value.
func (c *Config) Check() error {
	for _, setting := range Settings() {
		if err := c.check(setting); err != nil {
			return fmt.Errorf("%s: %w", setting.Key, err)
		}
	}
	return nil
}

var clientGoRelease = regexp.MustCompile(`^v?0\.[0-9]{1,4}(\.[0-9]+)?$`)

func (c *Config) check(setting Setting) error {
	switch setting.Key {
	case "only":
		for _, generator := range c.Only {
			if err := oneOf("generator", generator, Generators); err != nil {
				return err
			}
		}
	case "format":
		return oneOf("format", c.Format, diag.Formats)
	case "client-go":
		if c.ClientGo != "" && !clientGoRelease.MatchString(c.ClientGo) {
			return fmt.Errorf("%q is not a client-go release; write one such as 0.35", c.ClientGo)
		}
	case "lenient":
		if c.Lenient && c.Strict {
			return errors.New("strict and lenient exclude each other; keep one")
		}
	case "role-name":
		if c.RoleName == "" {
			return errors.New("the name is empty; write one such as manager-role")
		}
	case "plural-exceptions":
		for _, kind := range slices.Sorted(maps.Keys(c.PluralExceptions)) {
			if plural := c.PluralExceptions[kind]; !token.IsIdentifier(plural) {
				return fmt.Errorf("%q is not a Go name; write a plural such as %ss", plural, kind)
			}
		}
	case "applyconfig-externals":
		for _, path := range slices.Sorted(maps.Values(c.ApplyConfigExternals)) {
			if module.CheckImportPath(path) != nil {
				return fmt.Errorf("%q is not an import path; name the package that holds the apply configurations", path)
			}
		}
	}
	value := setting.in(c)
	switch {
	case setting.role == "output" && value.String() == "":
		return errors.New("the folder is empty; write . for the current one")
	case setting.Key == "clientset-name" && c.ClientsetName == ".":
	case setting.role == "folder" && (!filepath.IsLocal(value.String()) || module.CheckImportPath(value.String()) != nil):
		return fmt.Errorf("%q is not a plain name; write one such as %s", value.String(), setting.Default())
	}
	return nil
}

func oneOf(noun, value string, allowed []string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("unknown %s %q; %s", noun, value, suggest.Hint(value, allowed))
}

func checkRule(id string, severity diag.Severity) error {
	rule := diag.Lookup(id)
	switch {
	case rule != nil && rule.Command == "diff":
		return fmt.Errorf("%s is a rule of crdsmith diff; list the change under accept, with a reason", id)
	case rule != nil && rule.Fatal:
		return fmt.Errorf("the severity of %s cannot be changed, because nothing sound can be generated; remove the line", id)
	}
	if err := oneOf("rule", id, diag.IDs()); err != nil {
		return err
	}
	return oneOf("severity", string(severity), severities)
}

var severities = []string{string(diag.Error), string(diag.Warning), string(diag.Off)}

func diffRules() []string {
	var ids []string
	for _, rule := range diag.Rules() {
		if rule.Command == "diff" && rule.Severity == diag.Error && !rule.Fatal {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

// leavesModule reports whether a path in crdsmith.yaml points outside the module.
func leavesModule(path string) bool {
	return !filepath.IsLocal(filepath.FromSlash(strings.TrimSuffix(path, "/")))
}
