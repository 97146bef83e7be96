package e2e

import (
	"context"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// untilClosed returns the types of the events that come before a watch ends.
func untilClosed(t reporter, events watch.Interface) (seen []watch.EventType) {
	t.Helper()
	deadline := time.After(30 * time.Second)
	for {
		select {
		case event, isOpen := <-events.ResultChan():
			if !isOpen {
				return seen
			}
			seen = append(seen, event.Type)
		case <-deadline:
			t.Fatalf("the watch is still open")
		}
	}
}

func withInitialEvents(send bool) metav1.ListOptions {
	return metav1.ListOptions{SendInitialEvents: &send, ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan}
}

func nameIn(t reporter, event watch.Event) string {
	t.Helper()
	obj, isObject := event.Object.(metav1.Object)
	if !isObject {
		t.Fatalf("got %s %v, want an object", event.Type, event.Object)
	}
	return obj.GetName()
}

var watchClaims = []claim{
	{"A watch ends with its context", func(s subject) {
		running, cancel := context.WithCancel(ctx)
		defer cancel()
		events := must(s.Watch(running, metav1.ListOptions{}))(s)
		defer events.Stop()
		cancel()
		untilClosed(s, events)
		equal(s, "a new watch fails", errorOf(s.Watch(running, metav1.ListOptions{})) != nil, true)
	}},
	{"A watch ends after TimeoutSeconds", func(s subject) {
		s.create("w")
		events := must(s.Watch(ctx, metav1.ListOptions{TimeoutSeconds: new(int64(1))}))(s)
		defer events.Stop()
		equal(s, "events", untilClosed(s, events), []watch.EventType{watch.Added})
	}},
	{"A watch can go without initial events", func(s subject) {
		s.create("old")
		s.awaitCache(1)
		events := must(s.Watch(ctx, withInitialEvents(false)))(s)
		defer events.Stop()
		s.create("new")
		equal(s, "first name", nameIn(s, nextEvent(s, events)), "new")
		withoutMatch := metav1.ListOptions{SendInitialEvents: new(false)}
		refused(s, errorOf(s.Watch(ctx, withoutMatch)), "422 Invalid")
	}},
	{"A bookmark ends the initial events", func(s subject) {
		s.create("w")
		opts := withInitialEvents(true)
		opts.AllowWatchBookmarks = true
		events := must(s.Watch(ctx, opts))(s)
		defer events.Stop()
		first := nextEvent(s, events)
		skipIfEtcdCannotStream(s, first)
		equal(s, "first name", nameIn(s, first), "w")
		end := nextEvent(s, events)
		equal(s, "next event", end.Type, watch.Bookmark)
		equal(s, "its mark", end.Object.(metav1.Object).GetAnnotations()[metav1.InitialEventsAnnotationKey], "true")
	}},
}

// skipIfEtcdCannotStream is for a whole server on an old etcd, such as conda-forge's 3.4.16.
func skipIfEtcdCannotStream(s subject, first watch.Event) {
	status, isError := first.Object.(*metav1.Status)
	t, canSkip := s.reporter.(*testing.T)
	if isError && canSkip && strings.Contains(status.Message, "RequestWatchProgress is disabled") {
		t.Skip(status.Message)
	}
}
