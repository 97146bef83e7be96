// Package markerset reads a comment line with the definitions of package markers: it
// finds the marker that the line names, and parses its arguments.
//
// A Vocabulary holds the built-in markers and any that a program has defined through the Go API.
// Package load asks it about each comment line that starts with a plus.
package markerset

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/markers"
)

// Vocabulary is the set of markers that a run knows.
type Vocabulary struct {
	grammar   markersyntax.Grammar
	byName    map[string]*markers.Definition
	forms     map[*markers.Definition]markersyntax.Form
	names     []string
	hasCustom bool
}

// New returns the built-in markers together with custom ones.
func New(custom ...markers.Custom) (*Vocabulary, error) {
	v := &Vocabulary{
		byName:    map[string]*markers.Definition{},
		forms:     map[*markers.Definition]markersyntax.Form{},
		hasCustom: len(custom) > 0,
	}
	for _, definition := range markers.All() {
		if err := v.add(definition); err != nil {
			return nil, err
		}
	}
	for _, marker := range custom {
		if err := v.addCustom(marker); err != nil {
			return nil, err
		}
	}
	v.names = slices.Sorted(maps.Keys(v.byName))
	return v, nil
}

func (v *Vocabulary) addCustom(marker markers.Custom) error {
	if marker.Name == "" || marker.Value == nil || reflect.TypeOf(marker.Value).Kind() == reflect.Pointer {
		return fmt.Errorf("custom marker %q needs a name and a value that is not a pointer", marker.Name)
	}
	if v.Find("+"+marker.Name) != nil {
		return fmt.Errorf("marker +%s is already defined; choose another name", marker.Name)
	}
	return v.add(&markers.Definition{
		Name:      marker.Name,
		Targets:   []markers.Target{markers.Type, markers.Field},
		Value:     marker.Value,
		Sets:      marker.Name,
		ShapesCRD: true,
	})
}

func (v *Vocabulary) add(definition *markers.Definition) error {
	form, err := markersyntax.NewForm(definition.Name, definition.Value)
	if err != nil {
		return err
	}
	v.byName[definition.Name] = definition
	v.forms[definition] = form
	for _, target := range definition.Targets {
		if err := v.grammar.Add(definition.Name, string(target)); err != nil {
			return err
		}
	}
	return nil
}

// Names returns all marker names, sorted.
func (v *Vocabulary) Names() []string { return v.names }

// Named returns the definition of one of Names.
func (v *Vocabulary) Named(name string) *markers.Definition { return v.byName[name] }

// Form returns the syntax of a definition's arguments.
func (v *Vocabulary) Form(definition *markers.Definition) markersyntax.Form {
	return v.forms[definition]
}

// HasCustom reports whether markers were added through the Go API.
func (v *Vocabulary) HasCustom() bool { return v.hasCustom }

// Lookup returns the definition that text, which starts with a plus, has on a
// target, or nil.
func (v *Vocabulary) Lookup(text string, target markers.Target) *markers.Definition {
	definition := v.byName[v.grammar.NameIn(text, string(target))]
	// The grammar reads +genclient:typo=x as +genclient with an argument.
	if definition == markers.Genclient && strings.HasPrefix(text, "+"+definition.Name+":") {
		return nil
	}
	return definition
}

// Find returns the definition that text has on any target, or nil.
func (v *Vocabulary) Find(text string) *markers.Definition {
	for _, target := range []markers.Target{markers.Package, markers.Type, markers.Field} {
		if definition := v.Lookup(text, target); definition != nil {
			return definition
		}
	}
	return nil
}
