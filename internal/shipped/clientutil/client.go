// Package clientutil holds the status, scale and ownership logic that the clients of all
// kinds share.
//
// A status write is conditional on a resourceVersion, so it is safe to send again. What is
// hard is the conflict that may follow a request without an answer: the version may have
// been replaced by that very request, or by someone else's with the same content. Nothing
// in an object says which. So a write is done again only with proof that it was not stored,
// and never claimed for its content; all else is ErrOutcomeUnknown.
package clientutil

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// Object is a pointer to a kind.
type Object interface {
	comparable
	runtime.Object
	metav1.Object
}

// Client is the part of client-go's generic client, real or fake, that is used here.
type Client[T Object] interface {
	Get(ctx context.Context, name string, opts metav1.GetOptions) (T, error)
	Create(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error)
	UpdateStatus(ctx context.Context, obj T, opts metav1.UpdateOptions) (T, error)
	Patch(
		ctx context.Context, name string, pt types.PatchType, data []byte, opts metav1.PatchOptions, subresources ...string,
	) (T, error)
}

// Lister lists the objects that a Client reaches.
type Lister func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error)

// ListerOf returns a typed client's List as a Lister.
func ListerOf[L runtime.Object](list func(context.Context, metav1.ListOptions) (L, error)) Lister {
	return func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error) { return list(ctx, opts) }
}

type patchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// setField returns a JSON patch that sets one field, and conflicts unless the object still
// has that resourceVersion.
func setField(path string, value any, resourceVersion string) ([]byte, error) {
	operations := []patchOperation{{"add", path, value}}
	// An object from a simple fake has none.
	if resourceVersion != "" {
		operations = append(operations, patchOperation{"replace", "/metadata/resourceVersion", resourceVersion})
	}
	return json.Marshal(operations)
}
