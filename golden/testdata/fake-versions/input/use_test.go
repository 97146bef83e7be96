package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/api/v1alpha1"
	"example.com/demo/api/v1beta1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestOneSpokeReadsWhatTheOtherHasSeeded(t *testing.T) {
	client := fake.NewStrictClientset(&v1alpha1.Widget{
		ObjectMeta: metav1.ObjectMeta{Name: "w", Namespace: "default", ResourceVersion: "7"},
		Spec:       v1alpha1.WidgetSpec{Count: 3},
	})
	got, err := client.DemoV1beta1().Widgets("default").Get(t.Context(), "w", metav1.GetOptions{})
	if err != nil || got.ResourceVersion != "7" || got.Spec != (v1beta1.WidgetSpec{Size: 3, Color: "red"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}
