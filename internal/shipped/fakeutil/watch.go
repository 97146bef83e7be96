package fakeutil

import (
	"slices"
	"strconv"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// historyLength is how far back a watch can start, as etcd's compaction limits it.
const historyLength = 10_000

// watcher queues without bound, so that a slow reader neither blocks writers
// nor loses events.
type watcher struct {
	matches selector
	result  chan watch.Event
	wake    chan struct{}
	stopped chan struct{}
	stop    sync.Once

	mu      sync.Mutex
	pending []watch.Event
}

func (s *store) watch(namespace string, opts metav1.ListOptions) (watch.Interface, error) {
	matches, err := s.selector(namespace, opts)
	if err != nil {
		return nil, err
	}
	var backlog []change
	if opts.ResourceVersion == "" || opts.ResourceVersion == "0" {
		for _, obj := range s.matching(matches) {
			backlog = append(backlog, change{new: obj})
		}
	} else if backlog, err = s.changesAfter(opts.ResourceVersion); err != nil {
		return nil, err
	}
	w := &watcher{matches: matches, result: make(chan watch.Event), wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	for _, c := range backlog {
		s.send(w, c)
	}
	s.watchers = append(s.watchers, w)
	go w.deliver()
	return w, nil
}

func (s *store) changesAfter(resourceVersion string) ([]change, error) {
	since, err := strconv.ParseUint(resourceVersion, 10, 64)
	if err != nil {
		return nil, apierrors.NewBadRequest("invalid resource version: " + resourceVersion)
	}
	if len(s.history) == historyLength && since < s.history[0].revision {
		return nil, apierrors.NewResourceExpired("too old resource version: " + resourceVersion)
	}
	return slices.DeleteFunc(slices.Clone(s.history), func(c change) bool { return c.revision <= since }), nil
}

func (s *store) notify(c change) {
	s.history = append(s.history[max(0, len(s.history)+1-historyLength):], c)
	s.watchers = slices.DeleteFunc(s.watchers, (*watcher).isStopped)
	for _, w := range s.watchers {
		s.send(w, c)
	}
}

// send reports an object that enters or leaves the selection as added or deleted.
func (s *store) send(w *watcher, c change) {
	event, obj := watch.Event{Type: watch.Modified}, c.new
	switch was, is := w.matches(c.old), w.matches(c.new); {
	case !was && !is:
		return
	case !was:
		event.Type = watch.Added
	case !is:
		event.Type, obj = watch.Deleted, c.old.DeepCopy()
		obj.SetResourceVersion(strconv.FormatUint(c.revision, 10))
	}
	var err error
	if event.Object, err = s.typed(obj, nil); err != nil {
		event = watch.Event{Type: watch.Error, Object: &apierrors.NewInternalError(err).ErrStatus}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pending = append(w.pending, event)
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *watcher) deliver() {
	defer close(w.result)
	for {
		select {
		case <-w.stopped:
			return
		case <-w.wake:
		}
		w.mu.Lock()
		events := w.pending
		w.pending = nil
		w.mu.Unlock()
		for _, event := range events {
			select {
			case <-w.stopped:
				return
			case w.result <- event:
			}
		}
	}
}

func (w *watcher) isStopped() bool {
	select {
	case <-w.stopped:
		return true
	default:
		return false
	}
}

func (w *watcher) Stop() { w.stop.Do(func() { close(w.stopped) }) }

func (w *watcher) ResultChan() <-chan watch.Event { return w.result }
