package demo

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	demov1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestTheFakeKnowsTheMinimum(t *testing.T) {
	widget := &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Name: "w"}, Spec: demov1.WidgetSpec{Size: -1}}
	_, err := fake.NewStrictClientset().DemoV1().Widgets("ns").Create(t.Context(), widget, metav1.CreateOptions{})
	if !apierrors.IsInvalid(err) {
		t.Errorf("got %v", err)
	}
}
