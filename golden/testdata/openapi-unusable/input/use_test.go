package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	endpoints "k8s.io/apiserver/pkg/endpoints/openapi"
	"k8s.io/apiserver/pkg/server"
	"k8s.io/kube-openapi/pkg/builder3"
	"k8s.io/kube-openapi/pkg/util"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"example.com/demo/api"
	"example.com/demo/pkg/generated/openapi"
	"example.com/demo/unnamed"
)

const refused, unmergeable, sound = "does not start", "fails the apply", "works"

// standIn lets the server take any struct's definition for that of a kind.
type standIn struct{ metav1.TypeMeta }

var standInName string

func (s *standIn) DeepCopyObject() runtime.Object { return s }
func (s *standIn) OpenAPIModelName() string       { return standInName }

// These run the server's own code on the definitions, to show that each finding is true.
func TestListAndMapTags(t *testing.T) {
	ports, names := []any{map[string]any{"name": "a"}}, []any{"a"}
	for _, test := range []struct {
		model, value any
		want         string
	}{
		{api.UnknownListType{}, nil, refused},
		{api.SpelledOut{}, nil, refused},
		{api.ListTypeTwice{}, nil, refused},
		{api.NoKey{}, nil, refused},
		{api.UnknownStrategy{}, nil, refused},
		{api.UnknownMapType{}, nil, refused},
		{api.UnknownStructType{}, nil, refused},
		{api.UnknownOnType{}, nil, refused},
		{api.FromDependency{}, nil, refused},
		{api.SetOfStructs{}, ports, unmergeable},
		{api.MergedWithoutKey{}, ports, unmergeable},
		{api.KeyOfStrings{}, names, unmergeable},
		{api.KeyInGo{}, ports, unmergeable},
		{api.Keyed{}, ports, sound},
		{api.Unread{}, names, sound},
	} {
		standInName = util.GetCanonicalTypeName(test.model)
		if got := serve(t, &standIn{}, test.value); got != test.want {
			t.Errorf("%T: the server %s, want: %s", test.model, got, test.want)
		}
	}
}

func TestModelNames(t *testing.T) {
	port := map[string]any{"name": "a"}
	for _, test := range []struct {
		kind  runtime.Object
		value any
		want  string
	}{
		{&api.Named{}, port, sound},
		{&api.HoldsUnnamed{}, port, sound},
		{&unnamed.Unnamed{}, "a", unmergeable},
	} {
		if got := serve(t, test.kind, test.value); got != test.want {
			t.Errorf("%T: the server %s, want: %s", test.kind, got, test.want)
		}
	}
}

// serve takes the steps of a server's start, and those of an apply that sets the field value.
func serve(t *testing.T, kind runtime.Object, value any) string {
	gvk, scheme := schema.GroupVersionKind{Group: "demo.example.com", Version: "v1", Kind: "Thing"}, runtime.NewScheme()
	scheme.AddKnownTypeWithName(gvk, kind)
	config := server.DefaultOpenAPIV3Config(openapi.GetOpenAPIDefinitions, endpoints.NewDefinitionNamer(scheme))
	models, err := builder3.BuildOpenAPIDefinitionsForResources(config, util.GetCanonicalTypeName(kind))
	if err != nil {
		t.Fatal(err)
	}
	for _, model := range models {
		if _, isKind := model.Extensions["x-kubernetes-group-version-kind"]; isKind && model.Properties != nil {
			model.Properties["apiVersion"] = *spec.StringProperty()
			model.Properties["kind"] = *spec.StringProperty()
		}
	}
	converter, err := managedfields.NewTypeConverter(models, false)
	if err != nil {
		return refused
	}
	applied := &unstructured.Unstructured{Object: map[string]any{"value": value}}
	applied.SetGroupVersionKind(gvk)
	if _, err := converter.ObjectToTyped(applied); err != nil {
		return unmergeable
	}
	return sound
}
