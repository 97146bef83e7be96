package bad

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"
)

func Merge(ctx context.Context, c typed.WidgetInterface, n int) error {
	patch := fmt.Sprintf(`{"status":{"replicas":%d}}`, n)
	_, err := c.Patch(ctx, "a", types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	return err
}

func JSON(ctx context.Context, c client.Client, w *v1.Widget) error {
	return c.Patch(ctx, w, client.RawPatch(types.JSONPatchType, []byte(`[{"op":"remove","path":"/status/selector"}]`)))
}
