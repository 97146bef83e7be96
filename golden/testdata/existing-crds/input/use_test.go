package demo_test

import (
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestTheFakeFollowsTheFile(t *testing.T) {
	clientset := fake.NewStrictClientset()
	widgets := clientset.DemoV1().Widgets("ns")
	for _, tag := range []string{"a", "b"} {
		widget := apply.Widget("w", "ns").WithSpec(apply.WidgetSpec().WithTags(tag))
		if _, err := widgets.Apply(t.Context(), widget, metav1.ApplyOptions{FieldManager: tag}); err != nil {
			t.Fatal(err)
		}
	}
	widget, err := widgets.MutateStatus(t.Context(), "w", func(w *api.Widget) error {
		w.Status.Phase = "Ready"
		return nil
	}, metav1.UpdateOptions{})
	if err != nil {
		t.Fatal(err)
	}
	widget.Spec.Color = "red"
	if widget, err = widgets.Update(t.Context(), widget, metav1.UpdateOptions{}); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(widget.Spec.Tags, []string{"a", "b"}) || widget.Spec.Color != "" || widget.Status.Phase != "Ready" {
		t.Errorf("stored %+v", widget)
	}
	if plural := clientset.Actions()[0].GetResource().Resource; plural != "widgetry" {
		t.Errorf("called /%s", plural)
	}
}
