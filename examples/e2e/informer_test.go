package e2e

import (
	"context"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"

	demov1 "github.com/crdsmith/crdsmith/examples/api/v1"
	"github.com/crdsmith/crdsmith/examples/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/examples/pkg/client/informers/externalversions"
)

func TestAnInformerSyncsAndItsListerServes(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, namespace string) {
		widgets := client.DemoV1().Widgets(namespace)
		must(widgets.Create(ctx, newWidget("before"), create))(t)

		running, stop := context.WithCancel(ctx)
		factory := externalversions.NewSharedInformerFactoryWithOptions(client, 0, externalversions.WithNamespace(namespace))
		defer factory.Shutdown()
		defer stop()
		lister := factory.Demo().V1().Widgets().Lister().Widgets(namespace)
		factory.StartWithContext(running)
		check(t, factory.WaitForCacheSyncWithContext(running).Err)
		// The first list may come from a server cache that is a moment behind.
		check(t, poll(func() bool { return errorOf(lister.Get("before")) == nil }))
		equal(t, "color", must(lister.Get("before"))(t).Spec.Color, "blue")
		equal(t, "a missing widget is not found", apierrors.IsNotFound(errorOf(lister.Get("after"))), true)

		must(widgets.Create(ctx, newWidget("after"), create))(t)
		generic := must(factory.ForResource(demov1.GroupVersion.WithResource("widgets")))(t)
		check(t, poll(func() bool { return len(must(generic.Lister().List(labels.Everything()))(t)) == 2 }))
	})
}
