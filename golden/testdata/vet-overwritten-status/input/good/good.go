package good

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func SetAfterwards(ctx context.Context, c client.Client, w *v1.Widget) error {
	if err := c.Update(ctx, w); err != nil {
		return err
	}
	w.Status.Replicas = 1
	return c.Status().Update(ctx, w)
}

func Restores(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Status.Replicas = 1
	status := w.Status.DeepCopy()
	if err := c.Update(ctx, w); err != nil {
		return err
	}
	w.Status = *status
	return c.Status().Update(ctx, w)
}

func EitherOr(ctx context.Context, c client.Client, w *v1.Widget, isNew bool) error {
	w.Status.Replicas = 1
	if isNew {
		return c.Update(ctx, w)
	}
	return c.Status().Update(ctx, w)
}

func CopiesOver(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) (*v1.Widget, error) {
	w.Status.Replicas = 1
	stored, err := c.Update(ctx, w, metav1.UpdateOptions{})
	if err != nil {
		return nil, err
	}
	w.Status.DeepCopyInto(&stored.Status)
	return c.UpdateStatus(ctx, stored, metav1.UpdateOptions{})
}
