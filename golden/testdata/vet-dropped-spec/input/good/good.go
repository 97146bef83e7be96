package good

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
)

func DefaultedInMemory(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Spec.Replicas = 1
	w.Status.Replicas = w.Spec.Replicas
	return c.Status().Update(ctx, w)
}

func ReadAgain(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Spec.Replicas = 1
	if err := c.Get(ctx, client.ObjectKeyFromObject(w), w); err != nil {
		return err
	}
	return c.Status().Update(ctx, w)
}
