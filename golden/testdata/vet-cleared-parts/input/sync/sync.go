package sync

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "example.com/demo/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Copy(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Status.Phase = ""
	_, err := c.Create(ctx, w, metav1.CreateOptions{})
	return err
}

func Report(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Spec = v1.WidgetSpec{}
	w.Status.Phase = "Ready"
	_, err := c.UpdateStatus(ctx, w, metav1.UpdateOptions{})
	return err
}

// These two mean to store the zero.

func Reset(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Status.Phase = ""
	_, err := c.Update(ctx, w, metav1.UpdateOptions{})
	return err
}

func Release(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Finalizers = nil
	_, err := c.UpdateStatus(ctx, w, metav1.UpdateOptions{})
	return err
}
