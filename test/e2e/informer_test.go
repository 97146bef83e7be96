package e2e

import (
	"context"
	"testing"
	"testing/synctest"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/informers/externalversions"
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

func TestAnInformerGetsWhatIsAddedBetweenItsListAndItsWatch(t *testing.T) {
	seed := func(name, resourceVersion string) *demov1.Widget {
		widget := newWidget(name)
		widget.Namespace, widget.ResourceVersion = "default", resourceVersion
		return widget
	}
	for _, resourceVersion := range []string{"", "1", "7", "8", "100"} {
		synctest.Test(t, func(t *testing.T) {
			client := fake.NewStrictClientset(seed("listed", "7"))
			client.PrependWatchReactor("widgets", func(clienttesting.Action) (bool, watch.Interface, error) {
				if err := client.Tracker().Add(seed("late", resourceVersion)); err != nil {
					t.Error(err)
				}
				return false, nil, nil
			})
			factory := externalversions.NewSharedInformerFactory(client, 0)
			lister := factory.Demo().V1().Widgets().Lister()
			factory.StartWithContext(t.Context())
			t.Cleanup(factory.Shutdown)
			synctest.Wait()
			cached := must(lister.List(labels.Everything()))(t)
			equal(t, "widgets after an Add at version "+resourceVersion, len(cached), 2)
		})
	}
}
