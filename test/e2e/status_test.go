package e2e

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

func addReplica(w *demov1.Widget) error {
	w.Status.Replicas++
	return nil
}

func TestMutateStatusWritesOnlyWhatChanged(t *testing.T) {
	client, requests := recordingClient()
	widgets := client.DemoV1().Widgets(newNamespace(t))
	must(widgets.Create(ctx, newWidget("w"), create))(t)
	requests()

	must(widgets.MutateStatus(ctx, "w", addReplica, update))(t)
	equal(t, "requests of a change", requests(), []string{"GET w", "PUT status"})
	got := must(widgets.MutateStatus(ctx, "w", func(w *demov1.Widget) error { w.Spec.Color = "red"; return nil }, update))(t)
	equal(t, "requests without a change of status", requests(), []string{"GET w"})
	equal(t, "color", got.Spec.Color, "blue")

	own := apierrors.NewConflict(demov1.Resource("other"), "x", errors.New("from mutate"))
	if err := errorOf(widgets.MutateStatus(ctx, "w", func(*demov1.Widget) error { return own }, update)); !errors.Is(err, own) {
		t.Fatalf("got %v, want mutate's own error", err)
	}
	equal(t, "requests after mutate fails", requests(), []string{"GET w"})
	refused(t, errorOf(widgets.MutateStatus(ctx, "missing", addReplica, update)), "404 NotFound")
}

func TestMutateStatusStopsWithItsContext(t *testing.T) {
	widgets := admin.DemoV1().Widgets(newNamespace(t))
	must(widgets.Create(ctx, newWidget("w"), create))(t)
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	tries := 0
	_, err := widgets.MutateStatus(limited, "w", func(w *demov1.Widget) error {
		// Another writer always gets in first.
		must(widgets.MutateStatus(ctx, "w", addReplica, update))(t)
		if tries++; tries == 3 {
			cancel()
		}
		w.Status.Phase = "never stored"
		return nil
	}, update)
	if !errors.Is(err, context.Canceled) || tries != 3 {
		t.Fatalf("got %v after %d tries, want a cancellation after 3", err, tries)
	}
}

func TestALostRequestIsMadeAgainIfTheHistoryShowsAnotherWrite(t *testing.T) {
	namespace := newNamespace(t)
	others := admin.DemoV1().Widgets(namespace)
	must(others.Create(ctx, newWidget("w"), create))(t)
	var overtake sync.Once
	stored := must(clientThrough(resetFirstPut()).DemoV1().Widgets(namespace).MutateStatus(ctx, "w", func(w *demov1.Widget) error {
		// The same change is made from a later version than the one just read.
		overtake.Do(func() {
			must(others.SetReplicas(ctx, "w", 7, patch))(t)
			must(others.MutateStatus(ctx, "w", addReplica, update))(t)
		})
		return addReplica(w)
	}, update))(t)
	equal(t, "replicas", stored.Status.Replicas, 2)
}

func TestAnUntrustedCertificateIsNotTriedAgain(t *testing.T) {
	config, requests := rest.CopyConfig(server.Config), 0
	config.TLSClientConfig = rest.TLSClientConfig{}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			requests++
			return next.RoundTrip(request)
		})
	})
	builds := versioned.NewForConfigOrDie(config).DemoV1().Builds("any")
	for _, err := range []error{
		errorOf(builds.MutateStatus(ctx, "b", addStep, update)),
		errorOf(builds.UpdateStatus(ctx, &demov1.Build{ObjectMeta: named("b")}, update)),
	} {
		if err == nil || errors.Is(err, versioned.ErrOutcomeUnknown) || !strings.Contains(err.Error(), "certificate") {
			t.Errorf("got %v, want a plain error about the certificate", err)
		}
	}
	equal(t, "requests", requests, 2)
}

func TestCreateWithStatusReturnsTheObjectIfOnlyStatusFails(t *testing.T) {
	widgets := admin.DemoV1().Widgets(newNamespace(t))
	widget := newWidget("w")
	widget.Status.Replicas = -1
	created, err := widgets.CreateWithStatus(ctx, widget, create)
	refused(t, err, "422 Invalid")
	if created.UID == "" || !strings.Contains(err.Error(), "was created, but its status was not written") {
		t.Fatalf("got %+v and %v", created, err)
	}
}

func TestCreateWithStatusSurvivesAWriterBetweenItsSteps(t *testing.T) {
	namespace := newNamespace(t)
	var once sync.Once
	client := clientThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		if request.Method == http.MethodPut {
			once.Do(func() {
				must(admin.DemoV1().Widgets(namespace).Patch(ctx, "w", types.MergePatchType, []byte(`{"spec":{"color":"red"}}`), patch))(t)
			})
		}
		return next.RoundTrip(request)
	})
	widget := newWidget("w")
	widget.Status.Phase = "New"
	got := must(client.DemoV1().Widgets(namespace).CreateWithStatus(ctx, widget, metav1.CreateOptions{FieldManager: "m"}))(t)
	equal(t, "color and phase", got.Spec.Color+" "+got.Status.Phase, "red New")
}
