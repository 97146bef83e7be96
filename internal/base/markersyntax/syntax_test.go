package markersyntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestSyntaxErrorsAreToldApart(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"listType", "+listType", "its value is missing; write +listType=<string>"},
		{"kubebuilder:resource", "+kubebuilder:resource:scop=Cluster", `unknown argument "scop"; did you mean scope?`},
		{"kubebuilder:printcolumn", "+kubebuilder:printcolumn:priority=1", `missing argument "JSONPath"; write`},
		{"kubebuilder:default", `+kubebuilder:default={1,"a"}`, "expected integer"},
	} {
		// Missing arguments are listed in map order, so one try could pass by luck.
		for range 50 {
			if _, err := builtins()[c.name].Form.Parse(c.text); !strings.HasPrefix(fmt.Sprint(err), c.want) {
				t.Fatalf("%s: got %v, want %s", c.text, err, c.want)
			}
		}
	}
}

// explosive is a marker's value that parses itself, and panics.
type explosive struct{}

func (*explosive) ParseMarker(_, _, _ string) error { panic("cannot parse") }

func TestAPanicOfTheMarkerParserIsAnError(t *testing.T) {
	form, err := NewForm("explosive", explosive{})
	testmodule.Check(t, err)
	if !panics(func() { _, _ = form.definition.Parse("+explosive") }) {
		t.Error("controller-tools now recovers by itself, so parseGuarded can go")
	}
	_, err = form.Parse("+explosive")
	testmodule.Contains(t, "error", fmt.Sprint(err), "; write +explosive")
}

func panics(call func()) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	call()
	return false
}

func TestEachBuiltinHasOneValueType(t *testing.T) {
	registry := &markers.Registry{}
	testmodule.Check(t, errors.Join(
		crdmarkers.Register(registry),
		deepcopy.Generator{}.RegisterMarkers(registry),
		rbac.Generator{}.RegisterMarkers(registry),
		webhook.Generator{}.RegisterMarkers(registry),
	))
	var exceptions []string
	for _, definition := range registry.AllDefinitions() {
		if definition.Output != builtins()[definition.Name].Form.definition.Output {
			exceptions = append(exceptions, definition.Name+" on a "+targetNames[definition.Target])
		}
	}
	testmodule.Equal(t, "markers with a second type", exceptions, []string{"k8s:enum on a field"})
}

func TestK8sEnumIsForTypesButIsFoundOnFields(t *testing.T) {
	testmodule.Equal(t, "targets", Builtins()["k8s:enum"].Targets, []string{"type"})
	var grammar Grammar
	testmodule.Check(t, grammar.Add("k8s:enum", "type"))
	testmodule.Equal(t, "on a field", grammar.NameIn("+k8s:enum", "field"), "k8s:enum")
}
