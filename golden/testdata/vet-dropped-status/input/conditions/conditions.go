package conditions

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	v2 "example.com/demo/api/v2"
)

func Found(ctx context.Context, c client.Client, g *v2.Gadget) error {
	if ready := meta.FindStatusCondition(g.Status.Conditions, "Ready"); ready != nil {
		ready.Reason = "Retrying"
	}
	return c.Update(ctx, g)
}

func Item(ctx context.Context, c client.Client, g *v2.Gadget) error {
	for i := range g.Status.Conditions {
		condition := &g.Status.Conditions[i]
		condition.ObservedGeneration = g.Generation
	}
	return c.Update(ctx, g)
}

func List(ctx context.Context, c client.Client, g *v2.Gadget) error {
	conditions := &g.Status.Conditions
	meta.SetStatusCondition(conditions, metav1.Condition{Type: "Ready"})
	return c.Update(ctx, g)
}

func Method(ctx context.Context, c client.Client, g *v2.Gadget) error {
	g.Status.MarkReady()
	return c.Update(ctx, g)
}

// These two change only a copy.

func CopiedItem(ctx context.Context, c client.Client, g *v2.Gadget) error {
	for _, condition := range g.Status.Conditions {
		condition.Reason = "Retrying"
	}
	return c.Update(ctx, g)
}

func CopiedStatus(ctx context.Context, c client.Client, g *v2.Gadget) error {
	g.Status.DeepCopy().MarkReady()
	return c.Update(ctx, g)
}
