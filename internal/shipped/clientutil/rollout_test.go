package clientutil_test

import (
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/clientutil"
	"github.com/crdsmith/crdsmith/internal/shipped/fakeutil"
)

func TestARolloutWriteStoresOnlyTheStatusOrFails(t *testing.T) {
	for name, test := range map[string]struct {
		hasStatus, forbidden bool
		wantErr              error
		wantCount            int
	}{
		"old CRD and old role": {forbidden: true, wantCount: 1},
		"old CRD and new role": {wantCount: 1},
		"new CRD and old role": {hasStatus: true, forbidden: true, wantErr: errForbidden},
		"new CRD and new role": {hasStatus: true, wantCount: 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClient(t, test.hasStatus, newWidget(0))
			if test.forbidden {
				c.refuse("update", errForbidden)
			}
			changed := c.stored(t)
			changed.Spec["color"] = "blue"
			changed.Status.Count = 1
			_, err := clientutil.RolloutStatus(c, c, nil).Update(t.Context(), changed, metav1.UpdateOptions{})
			wantError(t, err, test.wantErr)
			wantEqual(t, "stored count", c.stored(t).Status.Count, test.wantCount)
			wantEqual(t, "stored color", c.stored(t).Spec["color"], "red")
			wantEqual(t, "fell back", c.sent("patch"), !test.hasStatus || test.forbidden)
		})
	}
}

func TestTheFallbackDoesNotOverwriteANewerStatus(t *testing.T) {
	c := newClient(t, false, newWidget(0))
	c.onFirst("patch", func(clienttesting.Action) error { return c.overwrite(10) })
	_, err := clientutil.RolloutStatus(c, c, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
	wantError(t, err, nil)
	wantEqual(t, "stored count", c.stored(t).Status.Count, 11)
}

func TestAWriteSurvivesTheSubresourceComingOnDuringTheFallback(t *testing.T) {
	c := newClient(t, false, newWidget(0))
	c.onFirst("patch", func(clienttesting.Action) error {
		return fakeutil.SetStatusSubresource(c.server, &widget{}, true)
	})
	_, err := clientutil.RolloutStatus(c, c, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
	wantError(t, err, nil)
	wantEqual(t, "stored count", c.stored(t).Status.Count, 1)
}

func TestThePlainWriterDoesNotFallBack(t *testing.T) {
	c := newClient(t, false, newWidget(0))
	_, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
	wantEqual(t, "reason", apierrors.ReasonForError(err), metav1.StatusReasonNotFound)
}

func TestNoFallbackAdvisesOnlyOnErrorsThatARolloutCauses(t *testing.T) {
	for cause, wantAdvice := range map[error]bool{errForbidden: true, errConflict: false} {
		_, err := clientutil.NoFallback(&widget{}, cause)
		wantError(t, err, cause)
		wantEqual(t, "advice in "+err.Error(), strings.Contains(err.Error(), "use UpdateStatus"), wantAdvice)
	}
}
