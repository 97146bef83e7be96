// Package vocab defines every marker that crdsmith reads: controller-gen's,
// code-generator's and its own.
package vocab

import (
	"errors"
	"fmt"
	"slices"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/controller-tools/pkg/webhook"
)

// Spec defines one marker.
type Spec struct {
	Name    string
	Targets []markers.TargetType
	// Value is an example of the type that arguments are parsed into.
	Value            any
	Summary, Details string
	// Arguments holds help by Go field name.
	Arguments map[string]string
}

// Vocabulary is the set of known markers.
type Vocabulary struct {
	registry  *markers.Registry
	names     []string
	hasCustom bool
}

// New returns the built-in markers together with custom ones.
func New(custom ...Spec) (*Vocabulary, error) {
	v := &Vocabulary{registry: &markers.Registry{}, hasCustom: len(custom) > 0}
	err := errors.Join(
		crdmarkers.Register(v.registry),
		deepcopy.Generator{}.RegisterMarkers(v.registry),
		rbac.Generator{}.RegisterMarkers(v.registry),
		webhook.Generator{}.RegisterMarkers(v.registry),
		v.define("crdsmith", ownMarkers),
		v.define("client", codeGeneratorTags),
	)
	for _, spec := range custom {
		if len(v.Targets("+"+spec.Name)) > 0 {
			return nil, fmt.Errorf("marker +%s is already defined; choose another name", spec.Name)
		}
		err = errors.Join(err, v.define("custom", []Spec{spec}))
	}
	for _, definition := range v.registry.AllDefinitions() {
		v.names = append(v.names, definition.Name)
	}
	slices.Sort(v.names)
	v.names = slices.Compact(v.names)
	return v, err
}

func (v *Vocabulary) define(category string, specs []Spec) error {
	for _, spec := range specs {
		help := markers.SimpleHelp(category, spec.Summary)
		help.Details = spec.Details
		help.FieldHelp = map[string]markers.DetailedHelp{}
		for field, summary := range spec.Arguments {
			help.FieldHelp[field] = markers.DetailedHelp{Summary: summary}
		}
		for _, target := range spec.Targets {
			definition, err := markers.MakeDefinition(spec.Name, target, spec.Value)
			if err != nil {
				return fmt.Errorf("define marker +%s: %w", spec.Name, err)
			}
			_, isTag := spec.Value.(markers.RawArguments)
			definition.Strict = !isTag
			if err := v.registry.Register(definition); err != nil {
				return err
			}
			v.registry.AddHelp(definition, help)
		}
	}
	return nil
}

// Names returns all marker names, sorted.
func (v *Vocabulary) Names() []string { return v.names }

// HasCustom reports whether markers were added through the Go API.
func (v *Vocabulary) HasCustom() bool { return v.hasCustom }

// Lookup returns the definition that text, which starts with a plus, has on
// target, or nil.
func (v *Vocabulary) Lookup(text string, target markers.TargetType) *markers.Definition {
	return v.registry.Lookup(text, target)
}

// Targets returns the places where text is a known marker.
func (v *Vocabulary) Targets(text string) []markers.TargetType {
	return slices.DeleteFunc(slices.Clone(everywhere), func(target markers.TargetType) bool {
		return v.Lookup(text, target) == nil
	})
}

// Definition returns one of the definitions of a name from Names.
func (v *Vocabulary) Definition(name string) *markers.Definition {
	return v.Lookup("+"+name, v.Targets("+" + name)[0])
}
