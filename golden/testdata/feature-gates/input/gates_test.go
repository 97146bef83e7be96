package demo

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestTheClientHasEveryFieldAndTheFakeServesTheStandardCRD(t *testing.T) {
	client := fake.NewStrictClientset().DemoV1()
	sent := &v1.Widget{ObjectMeta: metav1.ObjectMeta{Name: "w"}, Spec: v1.WidgetSpec{URL: "a", Mirror: "b", Retry: v1.Retry{Limit: 3}}}
	stored, err := client.Widgets("a").Create(t.Context(), sent, metav1.CreateOptions{})
	if err != nil || stored.Spec.URL != "a" || stored.Spec.Mirror != "" || stored.Spec.Retry.Limit != 0 {
		t.Fatalf("got %v, %v", stored, err)
	}
	if _, err := apply.ExtractWidget(stored, "m"); err != nil {
		t.Error(err)
	}
	if _, err := client.Mirrors("a").List(t.Context(), metav1.ListOptions{}); !apierrors.IsNotFound(err) {
		t.Errorf("got %v", err)
	}
}
