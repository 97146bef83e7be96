package fakeutil_test

import (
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

const namespace = "default"

// The plural is not the one that client-go would guess.
var (
	cactusKind = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Cactus"}
	cacti      = cactusKind.GroupVersion().WithResource("cacti")
	resources  = []fakeutil.Resource{{
		Kind: cactusKind, Plural: cacti.Resource, Namespaced: true, Status: true,
		Scale:            &fakeutil.ScalePaths{Spec: ".spec.replicas", Status: ".status.replicas"},
		SelectableFields: []string{".spec.color"},
	}}
)

const cactusSchema = `
types:
- name: cactus
  map:
    elementType: {namedType: untyped}
    fields:
    - name: spec
      type:
        map:
          fields:
          - {name: color, type: {scalar: string}, default: green}
          - {name: replicas, type: {scalar: numeric}}
- name: untyped
  scalar: untyped
  list: {elementType: {namedType: untyped}, elementRelationship: atomic}
  map: {elementType: {namedType: untyped}, elementRelationship: separable}
`

type cactus struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              state `json:"spec,omitzero"`
	Status            state `json:"status,omitzero"`
}

type state struct {
	Color    string `json:"color,omitempty"`
	Replicas int32  `json:"replicas,omitempty"`
	// NotInSpec is a field that the schema of spec lacks.
	NotInSpec string `json:"notInSpec,omitempty"`
}

func (c *cactus) DeepCopyObject() runtime.Object {
	if c == nil {
		return nil
	}
	return &cactus{c.TypeMeta, *c.DeepCopy(), c.Spec, c.Status}
}

type cactusList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`
	Items           []cactus `json:"items"`
}

func (l *cactusList) DeepCopyObject() runtime.Object {
	copied := &cactusList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy()}
	for _, item := range l.Items {
		copied.Items = append(copied.Items, *item.DeepCopyObject().(*cactus))
	}
	return copied
}

func newCactus(name string) *cactus {
	return &cactus{
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace},
		Spec:       state{Color: "red", Replicas: 2},
		Status:     state{Replicas: 1},
	}
}

func cactusAt(name, resourceVersion string) *cactus {
	obj := newCactus(name)
	obj.ResourceVersion = resourceVersion
	return obj
}

func newScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(cactusKind, &cactus{})
	scheme.AddKnownTypeWithName(cactusKind.GroupVersion().WithKind("CactusList"), &cactusList{})
	return scheme
}

// clientset sends requests as a generated fake does.
type clientset struct {
	clienttesting.Fake
	t       *testing.T
	tracker fakeutil.Backend
}

func newClientset(t *testing.T, backend fakeutil.Backend, objects ...runtime.Object) *clientset {
	t.Helper()
	c := &clientset{t: t, tracker: backend}
	must(t, fakeutil.Serve(&c.Fake, backend, objects))
	return c
}

func newStrict(t *testing.T, objects ...runtime.Object) *clientset {
	t.Helper()
	kinds := &merge.Schema{TypeNames: map[schema.GroupVersionKind]string{cactusKind: "cactus"}, YAML: cactusSchema}
	return newClientset(t, fakeutil.NewServer(newScheme(), kinds, resources), objects...)
}

// send returns the answer to a request that has to succeed.
func send[T runtime.Object](c *clientset, action clienttesting.Action) T {
	c.t.Helper()
	var none T
	result, err := fakeutil.Invoke(&c.Fake, action, none)
	must(c.t, err)
	return result
}

func (c *clientset) do(action clienttesting.Action) *cactus {
	c.t.Helper()
	return send[*cactus](c, action)
}

func (c *clientset) wantRefusal(action clienttesting.Action, want metav1.StatusReason) {
	c.t.Helper()
	_, err := c.Invokes(action, nil)
	if apierrors.ReasonForError(err) != want {
		c.t.Errorf("%s: got the error %v, want the reason %s", action.GetVerb(), err, want)
	}
}

func get(name string) clienttesting.Action { return clienttesting.NewGetAction(cacti, namespace, name) }

func create(obj *cactus, dryRun ...string) clienttesting.Action {
	return clienttesting.NewCreateActionWithOptions(cacti, namespace, obj, metav1.CreateOptions{DryRun: dryRun})
}

func update(obj runtime.Object, subresource string) clienttesting.Action {
	return clienttesting.NewUpdateSubresourceAction(cacti, subresource, namespace, obj)
}

func patch(kind types.PatchType, body string, subresource ...string) clienttesting.PatchActionImpl {
	return clienttesting.NewPatchSubresourceAction(cacti, namespace, "a", kind, []byte(body), subresource...)
}

func mergePatch(body string, subresource ...string) clienttesting.PatchActionImpl {
	return patch(types.MergePatchType, body, subresource...)
}

func remove(opts metav1.DeleteOptions) clienttesting.Action {
	return clienttesting.NewDeleteActionWithOptions(cacti, namespace, "a", opts)
}

func list(opts metav1.ListOptions) clienttesting.Action {
	return clienttesting.NewListActionWithOptions(cacti, cactusKind, namespace, opts)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
