package clientutil_test

import (
	"context"
	"errors"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/clientutil"
)

var errConflict = apierrors.NewConflict(widgets.GroupResource(), "a", errors.New("it has changed"))

func TestMutateStartsAgainAfterAConflict(t *testing.T) {
	c := newClient(t, true, newWidget(0))
	c.onFirst("update", func(clienttesting.Action) error { return c.overwrite(10) })
	got, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
	wantError(t, err, nil)
	wantEqual(t, "returned count", got.Status.Count, 11)
	wantEqual(t, "stored count", c.stored(t).Status.Count, 11)
}

func TestMutateEndsWithItsContext(t *testing.T) {
	c := newClient(t, true, newWidget(0))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c.refuse("update", errConflict)
	c.onFirst("update", func(clienttesting.Action) error {
		cancel()
		return nil
	})
	_, err := clientutil.Status(c, c, nil).Mutate(ctx, "a", increment, metav1.UpdateOptions{})
	wantError(t, err, context.Canceled)
}

func TestMutateWritesNothingIfTheStatusIsUnchanged(t *testing.T) {
	c := newClient(t, true, newWidget(1))
	got, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", func(w *widget) error {
		w.Spec["color"] = "blue"
		return nil
	}, metav1.UpdateOptions{})
	wantError(t, err, nil)
	wantEqual(t, "returned color", got.Spec["color"], "red")
	wantEqual(t, "sent an update", c.sent("update"), false)
}

// A conflict from the callback is about some other object, so it is no reason to start again.
func TestMutateStopsAtTheCallbacksError(t *testing.T) {
	c := newClient(t, true, newWidget(0))
	_, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", func(w *widget) error {
		w.Status.Count++
		return errConflict
	}, metav1.UpdateOptions{})
	wantError(t, err, errConflict)
	wantEqual(t, "requests, the read included", len(c.Actions()), 1)
}

func TestCreateStoresTheStatusUnlessItIsADryRun(t *testing.T) {
	c := newClient(t, true)
	// The real create would fail if the dry run before it had stored anything.
	for _, dryRun := range [][]string{{metav1.DryRunAll}, nil} {
		got, err := clientutil.Status(c, c, nil).Create(t.Context(), newWidget(3), metav1.CreateOptions{DryRun: dryRun})
		wantError(t, err, nil)
		wantEqual(t, "returned count", got.Status.Count, 3)
	}
	wantEqual(t, "stored count", c.stored(t).Status.Count, 3)
}

func TestCreateReturnsTheObjectIfOnlyTheStatusWriteFails(t *testing.T) {
	c := newClient(t, true)
	c.refuse("update", errForbidden)
	got, err := clientutil.Status(c, c, nil).Create(t.Context(), newWidget(3), metav1.CreateOptions{})
	wantError(t, err, errForbidden)
	wantEqual(t, "returned UID", got.UID, c.stored(t).UID)
	wantEqual(t, "returned count", got.Status.Count, 0)
}
