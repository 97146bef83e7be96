package fakeutil

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/testing"
)

// Watch runs a watch through a fake's reactors, and ends a watch of the strict
// fake with ctx. Any other is left open, as client-go leaves it: a test that
// feeds its own watcher would panic on a closed channel.
func Watch(
	ctx context.Context, fake *testing.Fake,
	name schema.GroupVersionResource, namespace string, opts metav1.ListOptions,
) (watch.Interface, error) {
	opts.Watch = true
	events, err := fake.InvokesWatch(testing.NewWatchActionWithOptions(name, namespace, opts))
	w, isStrict := events.(*watcher)
	if !isStrict {
		return events, err
	}
	if ctx.Err() != nil {
		w.Stop()
		return nil, ctx.Err()
	}
	w.stopWith(ctx)
	return w, err
}

func (s *store) watch(namespace string, opts metav1.ListOptions) (watch.Interface, error) {
	opts.Watch = true
	matches, err := s.checkedSelector(namespace, opts)
	if err != nil {
		return nil, err
	}
	backlog, err := s.backlog(namespace, opts)
	if err != nil {
		return nil, err
	}
	var timeout time.Duration
	if opts.TimeoutSeconds != nil {
		timeout = time.Duration(*opts.TimeoutSeconds) * time.Second
	}
	w := newWatcher(matches, timeout)
	for _, c := range backlog {
		s.send(w, c)
	}
	if opts.AllowWatchBookmarks && opts.SendInitialEvents != nil && *opts.SendInitialEvents {
		w.queue(s.event(watch.Bookmark, s.endOfInitialEvents()))
	}
	s.watchers = append(slices.DeleteFunc(s.watchers, (*watcher).hasEnded), w)
	go w.deliver()
	return w, nil
}

// backlog returns what a new watch gets first: the current objects, the changes
// since its resourceVersion, or nothing.
func (s *store) backlog(namespace string, opts metav1.ListOptions) ([]change, error) {
	since, err := parseRevision(opts.ResourceVersion)
	if err != nil {
		return nil, err
	}
	sendsInitialEvents := since == 0
	if opts.SendInitialEvents != nil {
		sendsInitialEvents = *opts.SendInitialEvents
	}
	switch {
	case sendsInitialEvents:
		var creations []change
		for _, obj := range s.objects.in(namespace) {
			creations = append(creations, change{new: obj})
		}
		return creations, nil
	case since == 0:
		return nil, nil
	}
	return s.history.after(since)
}

// endOfInitialEvents is the bookmark that a streaming list waits for.
func (s *store) endOfInitialEvents() *unstructured.Unstructured {
	bookmark := emptyObject(s.Kind)
	bookmark.SetResourceVersion(strconv.FormatUint(s.server.revision, 10))
	bookmark.SetAnnotations(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
	return bookmark
}

func (sh *shelf) notify(c change) {
	sh.history.record(c)
	for _, s := range sh.versions {
		s.watchers = slices.DeleteFunc(s.watchers, (*watcher).hasEnded)
		for _, w := range s.watchers {
			s.send(w, c)
		}
	}
}

// send reports an object that enters or leaves the selection as added or deleted.
func (s *store) send(w *watcher, c change) {
	var oldErr, newErr error
	c.old, oldErr = s.view(c.old)
	c.new, newErr = s.view(c.new)
	if err := errors.Join(oldErr, newErr); err != nil {
		w.queue(errorEvent(err))
		return
	}
	switch was, is := w.matches(c.old), w.matches(c.new); {
	case was && is:
		w.queue(s.event(watch.Modified, c.new))
	case is:
		w.queue(s.event(watch.Added, c.new))
	case was:
		last := c.old.DeepCopy()
		last.SetResourceVersion(strconv.FormatUint(c.revision, 10))
		w.queue(s.event(watch.Deleted, last))
	}
}

func (s *store) event(kind watch.EventType, obj *unstructured.Unstructured) watch.Event {
	answer, err := s.answer(obj, nil)
	if err != nil {
		return errorEvent(err)
	}
	return watch.Event{Type: kind, Object: answer}
}

func errorEvent(err error) watch.Event {
	return watch.Event{Type: watch.Error, Object: &apierrors.NewInternalError(err).ErrStatus}
}
