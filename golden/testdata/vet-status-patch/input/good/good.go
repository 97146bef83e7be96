package good

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Subresource(ctx context.Context, c typed.WidgetInterface) error {
	_, err := c.Patch(ctx, "a", types.MergePatchType, []byte(`{"status":{"replicas":1}}`), metav1.PatchOptions{}, "status")
	return err
}

func Label(ctx context.Context, c typed.WidgetInterface) error {
	_, err := c.Patch(ctx, "a", types.MergePatchType, []byte(`{"metadata":{"labels":{"status":"ok"}}}`), metav1.PatchOptions{})
	return err
}
