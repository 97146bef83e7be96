package merge_test

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/structured-merge-diff/v6/typed"

	"github.com/crdsmith/crdsmith/internal/shipped/merge"
)

var widgetKind = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}

type widget struct {
	runtime.TypeMeta `json:",inline"`
	Color            string `json:"color"`
}

func (w *widget) DeepCopyObject() runtime.Object { return new(*w) }

func widgetSchema() *merge.Schema {
	return &merge.Schema{
		TypeNames: map[schema.GroupVersionKind]string{widgetKind: "widget"},
		YAML:      "types: [{name: widget, map: {elementType: {scalar: string}}}]",
	}
}

func TestConcurrentCallersShareOneParser(t *testing.T) {
	shared := widgetSchema()
	parsers := make([]*typed.Parser, 16)
	var callers sync.WaitGroup
	for i := range parsers {
		callers.Go(func() { parsers[i] = shared.Parser() })
	}
	callers.Wait()
	for i, parser := range parsers {
		if parser == nil || parser != parsers[0] {
			t.Errorf("caller %d got parser %p, and the first got %p", i, parser, parsers[0])
		}
	}
}

func TestABrokenSchemaPanicsWithTheRemedy(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "run crdsmith generate again") {
			t.Errorf("got the panic %q, want the remedy in it", message)
		}
	}()
	(&merge.Schema{YAML: "types: ["}).Parser()
}

func TestObjectsSurviveConversion(t *testing.T) {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(widgetKind, &widget{})
	converter := widgetSchema().TypeConverter(scheme)
	content := map[string]any{"apiVersion": "example.com/v1", "kind": "Widget", "color": "red"}
	for name, test := range map[string]struct {
		obj  runtime.Object
		want map[string]any
	}{
		"unstructured":                       {&unstructured.Unstructured{Object: content}, content},
		"a kind that only the scheme states": {&widget{Color: "red"}, map[string]any{"color": "red"}},
	} {
		t.Run(name, func(t *testing.T) {
			value, err := converter.ObjectToTyped(test.obj)
			if err != nil {
				t.Fatal(err)
			}
			got, err := converter.TypedToObject(value)
			if err != nil || !reflect.DeepEqual(got, &unstructured.Unstructured{Object: test.want}) {
				t.Errorf("got %v and error %v, want %v", got, err, test.want)
			}
		})
	}
}

func TestAnObjectOfUnknownKindIsNotConverted(t *testing.T) {
	_, err := widgetSchema().TypeConverter(nil).ObjectToTyped(&widget{})
	if !runtime.IsNotRegisteredError(err) {
		t.Errorf("got %v, want an error that the kind is not registered", err)
	}
}
