package bad

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Update(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Status.Replicas = 1
	_, err := c.Update(ctx, w, metav1.UpdateOptions{})
	return err
}

func Create(ctx context.Context, c client.Client) error {
	return c.Create(ctx, &v1.Widget{Status: v1.WidgetStatus{Replicas: 1}})
}

func Patch(ctx context.Context, c client.Client, w *v1.Widget) error {
	base := client.MergeFrom(w.DeepCopy())
	w.Status.Replicas++
	return c.Patch(ctx, w, base)
}

func IfChanged(ctx context.Context, c client.Client, w *v1.Widget) error {
	before := w.DeepCopy()
	w.Status.Replicas = 1
	if equality.Semantic.DeepEqual(before, w) {
		return nil
	}
	return c.Update(ctx, w)
}
