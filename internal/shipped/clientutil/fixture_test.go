package clientutil_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/fakeutil"
	"github.com/crdsmith/crdsmith/internal/shipped/merge"
)

var (
	widgetKind   = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}
	widgets      = widgetKind.GroupVersion().WithResource("widgets")
	errForbidden = apierrors.NewForbidden(widgets.GroupResource(), "a", errors.New("the role does not cover it"))
)

const untypedSchema = `
types:
- name: untyped
  scalar: untyped
  list: {elementType: {namedType: untyped}, elementRelationship: atomic}
  map: {elementType: {namedType: untyped}, elementRelationship: separable}
`

type widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              map[string]string `json:"spec,omitempty"`
	Status            struct {
		Count int `json:"count,omitempty"`
	} `json:"status,omitzero"`
}

func (w *widget) DeepCopyObject() runtime.Object {
	return &widget{w.TypeMeta, *w.DeepCopy(), maps.Clone(w.Spec), w.Status}
}

// newWidget returns "a", the one object of each test.
func newWidget(count int) *widget {
	w := &widget{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Spec: map[string]string{"color": "red"}}
	w.Status.Count = count
	return w
}

// client is a typed client of the strict fake, whose reactors inject the faults.
type client struct {
	clienttesting.Fake
	server *fakeutil.Server
}

func newClient(t *testing.T, hasStatus bool, objects ...runtime.Object) *client {
	t.Helper()
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(widgetKind, &widget{})
	// The server drops managedFields entries of versions that it does not know.
	v2 := widgetKind.GroupKind().WithVersion("v2")
	typeNames := map[schema.GroupVersionKind]string{widgetKind: "untyped", v2: "untyped"}
	kinds := &merge.Schema{TypeNames: typeNames, YAML: untypedSchema}
	resources := []fakeutil.Resource{{Kind: widgetKind, Plural: widgets.Resource, Status: hasStatus}}
	c := &client{server: fakeutil.NewServer(scheme, kinds, resources)}
	wantError(t, fakeutil.Serve(&c.Fake, c.server, objects), nil)
	return c
}

func (c *client) send(action clienttesting.Action) (*widget, error) {
	return fakeutil.Invoke(&c.Fake, action, &widget{})
}

func (c *client) Get(_ context.Context, name string, _ metav1.GetOptions) (*widget, error) {
	return c.send(clienttesting.NewRootGetAction(widgets, name))
}

func (c *client) Create(_ context.Context, w *widget, opts metav1.CreateOptions) (*widget, error) {
	return c.send(clienttesting.NewRootCreateActionWithOptions(widgets, w, opts))
}

func (c *client) UpdateStatus(_ context.Context, w *widget, opts metav1.UpdateOptions) (*widget, error) {
	return c.send(clienttesting.NewRootUpdateSubresourceActionWithOptions(widgets, "status", w, opts))
}

func (c *client) Patch(
	_ context.Context, name string, kind types.PatchType, data []byte, opts metav1.PatchOptions, path ...string,
) (*widget, error) {
	return c.send(clienttesting.NewRootPatchSubresourceActionWithOptions(widgets, name, kind, data, opts, path...))
}

// refuse fails every request with the verb.
func (c *client) refuse(verb string, err error) {
	c.PrependReactor(verb, "*", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, err })
}

// onFirst calls do ahead of the first request with the verb, and fails the request if do returns an error.
func (c *client) onFirst(verb string, do func(clienttesting.Action) error) {
	var called atomic.Bool
	c.PrependReactor(verb, "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if called.Swap(true) {
			return false, nil, nil
		}
		err := do(action)
		return err != nil, nil, err
	})
}

// overwrite stands for another process that sets the count.
func (c *client) overwrite(count int) error {
	return c.server.Update(widgets, newWidget(count), "")
}

func (c *client) stored(t *testing.T) *widget {
	t.Helper()
	obj, err := c.server.Get(widgets, "", "a")
	wantError(t, err, nil)
	return obj.(*widget)
}

func (c *client) sent(verb string) bool {
	return slices.ContainsFunc(c.Actions(), func(action clienttesting.Action) bool { return action.GetVerb() == verb })
}

func increment(w *widget) error {
	w.Status.Count++
	return nil
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %v, want %v", got, want)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
