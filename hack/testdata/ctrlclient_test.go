package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	demov1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/ctrlclient"
	runtimefake "example.com/demo/pkg/client/ctrlclient/fake"
)

func TestControllerRuntime(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := demov1.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	c := runtimefake.NewStrictClient(scheme)
	widget := &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "w"}}
	widget.Status.Phase = "New"
	addReplica := func(w *demov1.Widget) error {
		w.Status.Replicas++
		return nil
	}
	for _, err := range []error{
		ctrlclient.CreateWithStatus(t.Context(), c, widget),
		ctrlclient.MutateStatus(t.Context(), c, widget, addReplica),
		ctrlclient.SetReplicas(t.Context(), c, widget, 3),
		ctrlclient.UpgradeManagedFields(t.Context(), c, widget, "manager"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if widget.Status.Phase != "New" || widget.Status.Replicas != 1 || *widget.Spec.Replicas != 3 {
		t.Errorf("got %+v", widget)
	}
}
