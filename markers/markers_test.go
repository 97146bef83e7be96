package markers

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestEveryDefinitionHasTargetsAndASummary(t *testing.T) {
	for _, d := range All() {
		if len(d.Targets) == 0 || d.Summary == "" {
			t.Errorf("+%s has the targets %v and the summary %q", d.Name, d.Targets, d.Summary)
		}
	}
}

func TestOwnMarkersDescribeEachArgument(t *testing.T) {
	for _, d := range Where((*Definition).IsOwn) {
		form, err := markersyntax.NewForm(d.Name, d.Value)
		testmodule.Check(t, err)
		var described []string
		for _, argument := range d.Arguments {
			if argument.Summary != "" {
				described = append(described, argument.Name)
			}
		}
		testmodule.Equal(t, d.Name, described, form.Arguments())
	}
}

func TestWordsNameRealFields(t *testing.T) {
	for _, d := range All() {
		value := d.Value
		if value == nil {
			value = ofControllerTools[d.Name].Zero
		}
		for name := range d.Words {
			holder := reflect.ValueOf(value)
			if name != "" {
				holder = holder.FieldByName(name)
			}
			if !holder.IsValid() || !holdsText(holder.Type()) {
				t.Errorf("+%s has words for %q, which is no text in %T", d.Name, name, value)
			}
		}
	}
}

func holdsText(t reflect.Type) bool {
	return t.Kind() == reflect.String || t.Kind() == reflect.Slice && holdsText(t.Elem())
}

func TestUpstreamNamesExist(t *testing.T) {
	for _, d := range All() {
		if _, exists := ofControllerTools[d.Name]; d.Value == nil && !exists {
			t.Errorf("controller-tools has no +%s", d.Name)
		}
		if d.Sets != presence && defined[d.Sets] == nil {
			t.Errorf("+%s is a twin of +%s, which does not exist", d.Name, d.Sets)
		}
	}
}

func TestBuiltinHasTheManualOfEveryMarker(t *testing.T) {
	manual, err := Builtin()
	testmodule.Check(t, err)
	testmodule.Equal(t, "entries", len(manual), len(defined))
	testmodule.Equal(t, "crdsmith's own come first", strings.HasPrefix(manual[0].Name, OwnPrefix), true)
	column := manual[slices.IndexFunc(manual, func(help Help) bool { return help.Name == Column.Name })]
	testmodule.Equal(t, "column", column, Help{
		Name:    "crdsmith:column",
		Usage:   "+crdsmith:column[:name=<string>][,priority=<int>][,description=<string>][,condition=<string>]",
		Targets: []string{"field"},
		Summary: Column.Summary,
		Details: Column.Details,
	})
}
