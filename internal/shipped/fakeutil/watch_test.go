package fakeutil_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/fakeutil"
)

func (c *clientset) watch(opts metav1.ListOptions) watch.Interface {
	c.t.Helper()
	watcher, err := c.InvokesWatch(clienttesting.NewWatchActionWithOptions(cacti, namespace, opts))
	must(c.t, err)
	c.t.Cleanup(watcher.Stop)
	return watcher
}

func wantEvent(t *testing.T, watcher watch.Interface, kind watch.EventType, replicas int32) {
	t.Helper()
	// The limit only turns a lost event into a failure that names it.
	select {
	case event := <-watcher.ResultChan():
		if obj, ok := event.Object.(*cactus); !ok || event.Type != kind || obj.Spec.Replicas != replicas {
			t.Fatalf("got %s %+v, want %s with %d replicas", event.Type, event.Object, kind, replicas)
		}
	case <-time.After(time.Minute):
		t.Fatalf("got no event, want %s with %d replicas", kind, replicas)
	}
}

func TestAWatchFollowsItsSelector(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	watcher := c.watch(metav1.ListOptions{FieldSelector: "spec.color=red"})
	c.do(mergePatch(`{"spec":{"replicas":3}}`))
	c.do(mergePatch(`{"spec":{"replicas":4,"color":"blue"}}`))
	c.do(mergePatch(`{"spec":{"replicas":5}}`))
	c.do(mergePatch(`{"spec":{"replicas":6,"color":"red"}}`))
	wantEvent(t, watcher, watch.Added, 2)
	wantEvent(t, watcher, watch.Modified, 3)
	wantEvent(t, watcher, watch.Deleted, 3)
	wantEvent(t, watcher, watch.Added, 6)
}

func TestAWatchResumesAfterAResourceVersion(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	seen := c.do(mergePatch(`{"spec":{"replicas":3}}`))
	c.do(mergePatch(`{"spec":{"replicas":4}}`))
	must(t, c.tracker.Delete(cacti, namespace, "a"))
	watcher := c.watch(metav1.ListOptions{ResourceVersion: seen.ResourceVersion})
	wantEvent(t, watcher, watch.Modified, 4)
	wantEvent(t, watcher, watch.Deleted, 4)
}

func TestAWatchAfterAListGetsAnAddedObjectWhateverItsVersion(t *testing.T) {
	for _, version := range []string{"", "0", "1", "7", "8", "100", "not a number"} {
		synctest.Test(t, func(t *testing.T) {
			c := newStrict(t, cactusAt("a", "7"))
			listed := send[*cactusList](c, list(metav1.ListOptions{}))
			late := cactusAt("late", version)
			late.Spec.Replicas = 9
			must(t, c.tracker.Add(late))
			wantEvent(t, c.watch(metav1.ListOptions{ResourceVersion: listed.ResourceVersion}), watch.Added, 9)
		})
	}
}

func TestAWatchCanGoWithoutInitialEvents(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	watcher := c.watch(metav1.ListOptions{
		SendInitialEvents:    new(false),
		ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan,
	})
	c.do(mergePatch(`{"spec":{"replicas":3}}`))
	wantEvent(t, watcher, watch.Modified, 3)
}

func wantClosed(t *testing.T, watcher watch.Interface) {
	t.Helper()
	synctest.Wait()
	select {
	case event, isOpen := <-watcher.ResultChan():
		if isOpen {
			t.Errorf("got %s, want the end of the watch", event.Type)
		}
	default:
		t.Error("the watch is still open")
	}
}

// The watch has an unread event and is never stopped. synctest fails if a goroutine stays behind.
func TestACancelledWatchLeavesNoGoroutine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStrict(t, newCactus("a"))
		ctx, cancel := context.WithCancel(context.Background())
		watcher, err := fakeutil.Watch(ctx, &c.Fake, cacti, namespace, metav1.ListOptions{})
		must(t, err)
		cancel()
		wantClosed(t, watcher)
		_, err = fakeutil.Watch(ctx, &c.Fake, cacti, namespace, metav1.ListOptions{})
		wantEqual(t, "a new watch is cancelled", errors.Is(err, context.Canceled), true)
	})
}

func TestATestsOwnWatcherOutlivesTheContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStrict(t)
		own := watch.NewFake()
		c.PrependWatchReactor("*", clienttesting.DefaultWatchReactor(own, nil))
		ctx, cancel := context.WithCancel(context.Background())
		watcher, err := fakeutil.Watch(ctx, &c.Fake, cacti, namespace, metav1.ListOptions{})
		must(t, err)
		cancel()
		synctest.Wait()
		wantEqual[watch.Interface](t, "watcher", watcher, own)
		wantEqual(t, "is stopped", own.IsStopped(), false)
	})
}

func TestAWatchThatTimesOutDeliversWhatCameBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStrict(t, newCactus("a"))
		watcher := c.watch(metav1.ListOptions{TimeoutSeconds: new(int64(5))})
		time.Sleep(4 * time.Second)
		c.do(mergePatch(`{"spec":{"replicas":3}}`))
		time.Sleep(2 * time.Second)
		c.do(mergePatch(`{"spec":{"replicas":4}}`))
		wantEvent(t, watcher, watch.Added, 2)
		wantEvent(t, watcher, watch.Modified, 3)
		wantClosed(t, watcher)
	})
}

func TestWatchesSeeEveryConcurrentWriteOnceAndInOrder(t *testing.T) {
	const writers, writesEach = 8, 15 // more in all than the 100 events that client-go's watcher holds
	c := newStrict(t, newCactus("a"))
	readAtOnce := c.watch(metav1.ListOptions{})
	readAfterwards := c.watch(metav1.ListOptions{})
	var running sync.WaitGroup
	defer running.Wait()
	for range writers {
		running.Go(func() {
			for range writesEach {
				if err := addReplica(c.tracker); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for _, watcher := range []watch.Interface{readAtOnce, readAfterwards} {
		wantEvent(t, watcher, watch.Added, 2)
		for earlier := range int32(writers * writesEach) {
			wantEvent(t, watcher, watch.Modified, 3+earlier)
		}
	}
}

// addReplica goes to the backend directly, since the lock of client-go's Fake could hide a race in it.
func addReplica(backend fakeutil.Backend) error {
	for {
		obj, err := backend.Get(cacti, namespace, "a")
		if err != nil {
			return err
		}
		obj.(*cactus).Spec.Replicas++
		if _, _, err := backend.React(update(obj, "")); !apierrors.IsConflict(err) {
			return err
		}
	}
}
