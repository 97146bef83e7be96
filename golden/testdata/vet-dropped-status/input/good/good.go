package good

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	v1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
)

func Both(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Status.Replicas = 1
	if err := c.Status().Update(ctx, w); err != nil {
		return err
	}
	return c.Update(ctx, w)
}

func HandsOn(ctx context.Context, c client.Client, w *v1.Widget, save func(*v1.Widget)) error {
	defer save(w)
	w.Status.Replicas = 1
	return c.Update(ctx, w)
}

func OtherBranch(ctx context.Context, c client.Client, w *v1.Widget, ready bool) error {
	if ready {
		w.Status.Replicas = 1
		return nil
	}
	return c.Update(ctx, w)
}

func Silenced(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Status.Replicas = 1
	// +crdsmith:ignore=dropped-status
	return c.Update(ctx, w)
}

func Applies(ctx context.Context, c client.Client, w *v1.Widget) error {
	w.Status.Replicas = 1
	if err := c.Update(ctx, w); err != nil {
		return err
	}
	return c.Status().Apply(ctx, apply.Widget(w.Name, w.Namespace).WithStatus(apply.WidgetStatus().WithReplicas(w.Status.Replicas)))
}

func Untyped(ctx context.Context, c client.Client, w *v1.Widget, convert func(int32) client.Object) error {
	w.Status.Replicas = 1
	if err := c.Status().Update(ctx, convert(w.Status.Replicas)); err != nil {
		return err
	}
	return c.Update(ctx, w)
}
