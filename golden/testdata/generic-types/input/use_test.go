package demo

import (
	"encoding/json"
	"reflect"
	"testing"

	v1 "example.com/demo/api/v1"
	"example.com/demo/api/v1alpha1"
	applyv1 "example.com/demo/pkg/client/applyconfiguration/api/v1"
	applyshared "example.com/demo/pkg/client/applyconfiguration/demo/shared"
	"example.com/demo/shared"
)

func widget() *v1.Widget {
	return &v1.Widget{Spec: v1.WidgetSpec{
		Ports:  &shared.Range[v1.Port]{Min: &v1.Port{Name: "http", Number: 80}},
		Labels: map[string]v1.Named[v1.Port]{"a": {Value: v1.Port{Number: 1}}},
		Named:  v1.Named[[]string]{Value: []string{"x"}},
	}}
}

func TestACopySharesNothing(t *testing.T) {
	original := widget()
	copied := original.DeepCopy()
	copied.Spec.Ports.Min.Number, copied.Spec.Value[0] = 0, ""
	if !reflect.DeepEqual(original, widget()) {
		t.Errorf("the original is now %+v", original.Spec)
	}
}

func TestABuilderSendsOnlyWhatIsSet(t *testing.T) {
	spec := applyv1.WidgetSpec().
		WithSizes(applyshared.RangeInt32().WithMin(0)).
		WithPorts(applyv1.RangePort().WithMax(applyv1.Port().WithName("b"))).
		WithValue("x")
	got, err := json.Marshal(spec)
	if want := `{"sizes":{"min":0},"ports":{"max":{"name":"b"}},"value":["x"]}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAConversionKeepsWhatIsInsideAnInstance(t *testing.T) {
	var old v1alpha1.Widget
	var back v1.Widget
	if err := old.ConvertFrom(widget()); err != nil || old.Spec.Ports.Min.Name != "http" {
		t.Fatalf("got %+v, %v", old.Spec, err)
	}
	if err := old.ConvertTo(&back); err != nil || !reflect.DeepEqual(back.Spec, widget().Spec) {
		t.Errorf("got %+v, %v", back.Spec, err)
	}
}
