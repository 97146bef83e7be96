package fakeutil

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/watch"
)

// watcher queues without bound, so that a slow reader neither blocks writers
// nor loses events.
//
// It has two ends, as a connection does. When the server's end times out, the client
// can still read what was sent. When the client's end closes, both are over at once.
type watcher struct {
	matches selector
	result  chan watch.Event
	wake    chan struct{}

	clientEnd, serverEnd           context.Context
	closeClientEnd, closeServerEnd context.CancelFunc

	mu      sync.Mutex
	pending []watch.Event
}

// newWatcher takes a timeout of 0 for none.
func newWatcher(matches selector, timeout time.Duration) *watcher {
	w := &watcher{matches: matches, result: make(chan watch.Event), wake: make(chan struct{}, 1)}
	w.clientEnd, w.closeClientEnd = context.WithCancel(context.Background())
	if timeout > 0 {
		w.serverEnd, w.closeServerEnd = context.WithTimeout(w.clientEnd, timeout)
	} else {
		w.serverEnd, w.closeServerEnd = context.WithCancel(w.clientEnd)
	}
	return w
}

// stopWith stops the watcher when ctx ends.
func (w *watcher) stopWith(ctx context.Context) {
	release := context.AfterFunc(ctx, w.Stop)
	// A context that outlives the watch must not keep it in memory.
	context.AfterFunc(w.clientEnd, func() { release() })
}

func (w *watcher) queue(event watch.Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pending = append(w.pending, event)
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *watcher) takePending() []watch.Event {
	w.mu.Lock()
	defer w.mu.Unlock()
	events := w.pending
	w.pending = nil
	return events
}

func (w *watcher) deliver() {
	defer close(w.result)
	defer w.Stop()
	for isLastRound := false; !isLastRound; {
		select {
		case <-w.wake:
		case <-w.serverEnd.Done():
			isLastRound = true
		}
		for _, event := range w.takePending() {
			if !w.hand(event) {
				return
			}
		}
	}
}

// hand waits for the client to take an event, and reports whether it did.
func (w *watcher) hand(event watch.Event) bool {
	// The select alone would choose at random between a stop and a waiting reader.
	if w.clientEnd.Err() != nil {
		return false
	}
	select {
	case <-w.clientEnd.Done():
		return false
	case w.result <- event:
		return true
	}
}

func (w *watcher) hasEnded() bool { return w.serverEnd.Err() != nil }

func (w *watcher) Stop() {
	w.closeClientEnd()
	w.closeServerEnd()
}

func (w *watcher) ResultChan() <-chan watch.Event { return w.result }
