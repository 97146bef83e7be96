// Package fakeutil holds what the fake clientsets of all kinds share: the
// repairs that client-go's trackers need, and the strict fake's server.
package fakeutil

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/merge"
)

// Resource is what a fake knows of one version of a CRD.
type Resource struct {
	Kind   schema.GroupVersionKind
	Plural string
	// Unserved says that the CRD has the version, and does not serve it.
	Unserved   bool
	Namespaced bool
	// Status says that the CRD has the status subresource.
	Status bool
	Scale  *ScalePaths
	// SelectableFields may be used in field selectors.
	SelectableFields []string
	// Nullable are the fields and map values that keep a null, and Hollow the objects whose
	// content is all pruned. The merge schema cannot say either.
	Nullable, Hollow []string
	// Removed are fields that the CRD lacks. The merge schema has them, since Go always sends them.
	Removed []string
	// Conversion is set for each version of a kind with a hub. Those versions share their objects, which are kept
	// in the version that has Stored.
	Conversion *Conversion
	Stored     bool
	// Schema is set for a kind without a Go type, which the server's own merge schema lacks.
	Schema *merge.Schema
	// BuiltIn is set for a kind of Kubernetes itself.
	BuiltIn *BuiltIn
}

// ScalePaths are the JSON paths of a scale subresource.
type ScalePaths struct {
	Spec, Status, Selector string
}

func (r Resource) name() schema.GroupVersionResource {
	return r.Kind.GroupVersion().WithResource(r.Plural)
}

// Invoke runs an action through a fake's reactors. If a reactor answers with
// the wrong type, the result is an error and not a panic.
func Invoke[T runtime.Object](fake *testing.Fake, action testing.Action, empty T) (T, error) {
	obj, err := fake.Invokes(action, empty)
	if result, ok := obj.(T); ok {
		return result, err
	}
	if obj != nil && err == nil {
		err = fmt.Errorf("the fake answered %s %s/%s with a %T and not a %T; add a reactor for it",
			action.GetVerb(), action.GetResource().Resource, action.GetSubresource(), obj, empty)
	}
	return empty, err
}

// toContent and fromContent go through JSON, as a request does.
func toContent(obj runtime.Object) (*unstructured.Unstructured, error) {
	data, err := json.Marshal(obj)
	if err != nil {
		return nil, err
	}
	content := &unstructured.Unstructured{}
	return content, utiljson.Unmarshal(data, &content.Object)
}

func fromContent[T any](content any, into *T) error {
	data, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(data, into)
}

// managerOrDefault falls back to the program's name, which a real client sends
// as its user agent.
func managerOrDefault(manager string) string {
	if manager == "" {
		return filepath.Base(os.Args[0])
	}
	return manager
}
