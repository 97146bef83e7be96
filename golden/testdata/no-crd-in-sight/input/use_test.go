package demo_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestTheFakeFollowsTheTags(t *testing.T) {
	widgets := fake.NewStrictClientset().DemoV1().Widgets()
	widget, err := widgets.Create(t.Context(), &api.Widget{ObjectMeta: metav1.ObjectMeta{Name: "w"}}, metav1.CreateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	widget.Status.Phase = "Ready"
	if widget, err = widgets.UpdateStatus(t.Context(), widget, metav1.UpdateOptions{}); err != nil || widget.Status.Phase != "Ready" {
		t.Errorf("got %+v, %v", widget, err)
	}
}
