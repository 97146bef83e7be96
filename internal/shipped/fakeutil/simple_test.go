package fakeutil_test

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/fakeutil"
)

func newSimple(t *testing.T, objects ...runtime.Object) *clientset {
	t.Helper()
	scheme := newScheme()
	tracker := clienttesting.NewObjectTracker(scheme, nil)
	return newClientset(t, fakeutil.Repair(tracker, scheme, resources), objects...)
}

func TestTheSimpleFakeStoresWhatItGetsUnderTheRealPlural(t *testing.T) {
	c := newSimple(t, newCactus("a"))
	wantEqual(t, "created status", c.do(create(newCactus("b"))).Status.Replicas, 1)
	wantEqual(t, "patched status", c.do(mergePatch(`{"status":{"replicas":5}}`)).Status.Replicas, 5)
	c.do(remove(metav1.DeleteOptions{}))
	wantEqual(t, "left", c.names(metav1.ListOptions{}), "b")
	_, err := c.Invokes(get("a"), nil)
	wantEqual(t, "error", fmt.Sprint(err), `cacti.example.com "a" not found`)
}

func TestTheSimpleFakeScales(t *testing.T) {
	c := newSimple(t, newCactus("a"))
	watcher := c.watch(metav1.ListOptions{})
	wantEvent(t, watcher, watch.Added, 2)
	c.scale(mergePatch(`{"spec":{"replicas":5}}`, "scale"))
	wantEqual(t, "replicas", c.scale(getScale).Spec.Replicas, 5)
	wantEvent(t, watcher, watch.Modified, 5)
}

func TestTheSimpleFakeCannotSwitchTheStatusSubresource(t *testing.T) {
	if err := fakeutil.SetStatusSubresource(newSimple(t).tracker, &cactus{}, false); err == nil {
		t.Error("got no error")
	}
}

func TestAnAnswerOfTheWrongTypeIsAnError(t *testing.T) {
	c := newSimple(t, newCactus("a"))
	if got, err := fakeutil.Invoke(&c.Fake, getScale, &cactus{}); err == nil {
		t.Errorf("got %+v, want an error", got)
	}
}
