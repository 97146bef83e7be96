package bad

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	v1 "example.com/demo/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Spec(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) error {
	w.Spec.Replicas = 1
	_, err := c.UpdateStatus(ctx, w, metav1.UpdateOptions{})
	return err
}

func Finalizer(ctx context.Context, c client.Client, w *v1.Widget) error {
	controllerutil.AddFinalizer(w, "example.com/clean")
	return c.Status().Update(ctx, w)
}

func Mutate(ctx context.Context, c typed.WidgetInterface) error {
	_, err := c.MutateStatus(ctx, "a", func(w *v1.Widget) error {
		w.Labels["ready"] = "yes"
		return nil
	}, metav1.UpdateOptions{})
	return err
}
