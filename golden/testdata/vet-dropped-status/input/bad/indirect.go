package bad

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func ApplyChain(ctx context.Context, c client.Client) error {
	return c.Apply(ctx, apply.Widget("a", "b").WithStatus(apply.WidgetStatus().WithReplicas(1)).WithLabels(nil))
}

func ApplyVariable(ctx context.Context, c typed.WidgetInterface, options metav1.ApplyOptions) error {
	config := apply.Widget("a", "b")
	config.WithStatus(apply.WidgetStatus().WithReplicas(1))
	config = config.WithLabels(nil)
	_, err := c.Apply(ctx, config, options)
	return err
}

func ApplyLastStep(ctx context.Context, c client.Client, status *apply.WidgetStatusApplyConfiguration) error {
	config := apply.Widget("a", "b")
	return c.Apply(ctx, config.WithStatus(status))
}

func Pointer(ctx context.Context, c client.Client, w *v1.Widget) error {
	status := &w.Status
	status.Replicas = 1
	return c.Update(ctx, w)
}

func Helper(ctx context.Context, c client.Client, w *v1.Widget) error {
	markReady(&w.Status)
	return c.Update(ctx, w)
}

func markReady(status *v1.WidgetStatus) { status.Replicas = 1 }
