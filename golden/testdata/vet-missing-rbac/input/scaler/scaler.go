package scaler

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Stop(ctx context.Context, c typed.WidgetInterface) error {
	_, err := c.SetReplicas(ctx, "a", 0, metav1.PatchOptions{})
	return err
}

func Apply(ctx context.Context, c client.Client) error {
	return c.SubResource("scale").Apply(ctx, apply.Widget("a", "default"))
}

func OfAnyKind(ctx context.Context, c client.Client, obj client.Object) error {
	return c.SubResource("scale").Update(ctx, obj)
}
