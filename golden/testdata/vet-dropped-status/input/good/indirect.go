package good

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func AppliesBoth(ctx context.Context, c typed.WidgetInterface, options metav1.ApplyOptions) error {
	config := apply.Widget("a", "b").WithStatus(apply.WidgetStatus().WithReplicas(1))
	if _, err := c.Apply(ctx, config, options); err != nil {
		return err
	}
	_, err := c.ApplyStatus(ctx, config, options)
	return err
}

func ClearsStatus(ctx context.Context, c client.Client) error {
	config := apply.Widget("a", "b").WithStatus(apply.WidgetStatus().WithReplicas(1))
	config.Status = nil
	return c.Apply(ctx, config)
}

func ReturnsConfiguration(ctx context.Context, c client.Client) (*apply.WidgetApplyConfiguration, error) {
	config := apply.Widget("a", "b").WithStatus(apply.WidgetStatus().WithReplicas(1))
	err := c.Apply(ctx, config)
	return config.WithLabels(nil), err
}

func HandsOnPointer(ctx context.Context, c client.Client, w *v1.Widget, save func(*v1.WidgetStatus)) error {
	status := &w.Status
	defer save(status)
	status.Replicas = 1
	return c.Update(ctx, w)
}
