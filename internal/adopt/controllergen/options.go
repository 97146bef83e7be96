// Package controllergen reads controller-gen's command line, so that crdsmith
// can stand in for it in an existing Makefile.
//
// options.go parses arguments such as crd:maxDescLen=0, and settings.go turns them into crdsmith's
// settings. The pipeline then runs with Conventions, and route.go sends each file where the output
// rules say. The few generators that crdsmith has no counterpart for run as they are (delegate.go).
package controllergen

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/applyconfiguration"
	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/controller-tools/pkg/schemapatcher"
	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

var (
	generators = map[string]genall.Generator{
		"crd":                crd.Generator{},
		"object":             deepcopy.Generator{},
		"rbac":               rbac.Generator{},
		"webhook":            webhook.Generator{},
		"applyconfiguration": applyconfiguration.Generator{},
		"schemapatch":        schemapatcher.Generator{},
	}
	outputRules = map[string]genall.OutputRule{
		"dir":       genall.OutputToDirectory(""),
		"artifacts": genall.OutputArtifacts{},
		"stdout":    genall.OutputToStdout,
		"none":      genall.OutputToNothing,
	}
	ownNames = map[string]string{"crd": "crd", "object": "deepcopy", "rbac": "rbac", "webhook": "webhook"}
)

// ownName returns crdsmith's name for a generator that it runs itself, or "".
func ownName(generator string) string { return ownNames[generator] }

// IsOption reports whether an argument is in controller-gen's syntax.
func IsOption(argument string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(argument, "+"), ":")
	return generators[name] != nil || name == "output" || strings.HasPrefix(name, "paths=")
}

// Invocation is one parsed command line.
type Invocation struct {
	// Names are the generators in the order given.
	Names []string
	Paths []string

	generators map[string]genall.Generator
	// rules holds output rules by generator, and the default under "".
	rules map[string]genall.OutputRule
}

// Parse reads options such as crd:maxDescLen=0 and output:crd:dir=deploy.
func Parse(options []string) (*Invocation, error) {
	var grammar markersyntax.Grammar
	values := optionValues()
	for name := range values {
		if err := grammar.Add(name, anyTarget); err != nil {
			return nil, err
		}
	}
	in := &Invocation{generators: map[string]genall.Generator{}, rules: map[string]genall.OutputRule{}}
	for _, option := range options {
		text := "+" + strings.TrimPrefix(option, "+")
		name := grammar.NameIn(text, anyTarget)
		if name == "" {
			written, _, _ := strings.Cut(text[1:], "=")
			return nil, fmt.Errorf("unknown option %q; %s", option, suggest.Hint(written, slices.Sorted(maps.Keys(values))))
		}
		form, err := markersyntax.NewForm(name, values[name])
		if err != nil {
			return nil, err
		}
		value, err := markerset.ParseForm(form, text)
		if err != nil {
			return nil, fmt.Errorf("cannot read option %q: %w", option, err)
		}
		if err := in.add(name, value); err != nil {
			return nil, err
		}
	}
	if err := in.check(); err != nil {
		return nil, err
	}
	return in, nil
}

func (in *Invocation) check() error {
	for _, name := range slices.Sorted(maps.Keys(in.rules)) {
		if name != "" && in.generators[name] == nil {
			return fmt.Errorf("there is an output rule for %s, which is not run; add %s or remove the rule", name, name)
		}
	}
	if len(in.Names) == 0 {
		return errors.New("no generator is named; add some of crd, object, rbac:roleName=NAME and webhook")
	}
	return nil
}

// anyTarget is for the grammar, since options have the syntax of markers.
const anyTarget = "package"

// optionValues gives the type of each option.
func optionValues() map[string]any {
	values := map[string]any{"paths": genall.InputPaths(nil)}
	for name, rule := range outputRules {
		values["output:"+name] = rule
		for generator := range generators {
			values["output:"+generator+":"+name] = rule
		}
	}
	for name, generator := range generators {
		values[name] = generator
	}
	return values
}

func (in *Invocation) add(name string, value any) error {
	switch value := value.(type) {
	case genall.InputPaths:
		in.Paths = append(in.Paths, value...)
	case genall.OutputRule:
		generator := ""
		if parts := strings.Split(name, ":"); len(parts) == 3 {
			generator = parts[1]
		}
		in.rules[generator] = value
	case genall.Generator:
		if in.generators[name] != nil {
			return fmt.Errorf("%s is named twice; join its options with commas", name)
		}
		in.Names = append(in.Names, name)
		in.generators[name] = value
	}
	return nil
}

// Rule returns where a generator's files go.
func (in *Invocation) Rule(generator string) genall.OutputRule {
	for _, name := range []string{generator, ""} {
		if rule := in.rules[name]; rule != nil {
			return rule
		}
	}
	return genall.OutputArtifacts{Config: genall.OutputToDirectory(filepath.Join("config", generator))}
}

// manifestDir returns the folder for a generator's YAML, or "" if it goes to none.
func (in *Invocation) manifestDir(generator string) string {
	switch rule := in.Rule(generator).(type) {
	case genall.OutputToDirectory:
		return filepath.Clean(string(rule))
	case genall.OutputArtifacts:
		return filepath.Clean(string(rule.Config))
	}
	return ""
}
