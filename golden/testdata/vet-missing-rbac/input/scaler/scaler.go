package scaler

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Stop(ctx context.Context, c typed.WidgetInterface) error {
	_, err := c.SetReplicas(ctx, "a", 0, metav1.PatchOptions{})
	return err
}
