package bad

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	v1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Finalizer(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Status.Replicas = 1
	if controllerutil.AddFinalizer(w, "demo.example.com/cleanup") {
		if err := c.Update(ctx, w); err != nil {
			return err
		}
	}
	w.Status.Selector = "app=demo"
	return c.Status().Update(ctx, w)
}

func Create(ctx context.Context, c client.Client) error {
	w := &v1.Widget{Status: v1.WidgetStatus{Replicas: 1}}
	if err := c.Create(ctx, w); err != nil {
		return err
	}
	return c.Status().Update(ctx, w)
}

func Clientset(ctx context.Context, c typed.WidgetInterface, w *v1.Widget) (*v1.Widget, error) {
	w.Status.Replicas = 1
	w, err := c.Update(ctx, w, metav1.UpdateOptions{})
	if err != nil {
		return w, err
	}
	return c.UpdateStatus(ctx, w, metav1.UpdateOptions{})
}

func Apply(ctx context.Context, c client.Client) error {
	config := apply.Widget("a", "b").WithStatus(apply.WidgetStatus().WithReplicas(1))
	if err := c.Apply(ctx, config); err != nil {
		return err
	}
	return c.Status().Apply(ctx, config)
}
