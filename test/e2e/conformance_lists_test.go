package e2e

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/scheme"
)

func (s subject) createAll(names ...string) {
	for _, name := range names {
		s.create(name)
	}
}

// awaitCache waits until a request at version 0, which may be answered from the past, sees count widgets.
func (s subject) awaitCache(count int) {
	deadline := time.Now().Add(30 * time.Second)
	for len(s.names(metav1.ListOptions{ResourceVersion: "0"})) != count {
		if time.Now().After(deadline) {
			s.Fatalf("the cache never had %d widgets", count)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func exactly(resourceVersion string) metav1.ListOptions {
	return metav1.ListOptions{ResourceVersion: resourceVersion, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
}

var listClaims = []claim{
	{"The pages of a list are one snapshot", func(s subject) {
		s.createAll("a", "b", "c", "d")
		first := s.list(metav1.ListOptions{Limit: 1})
		equal(s, "first page", namesIn(first), []string{"a"})
		equal(s, "remaining after it", first.RemainingItemCount, new(int64(3)))
		s.create("bb")
		check(s, s.Delete(ctx, "c", metav1.DeleteOptions{}))

		second := s.list(metav1.ListOptions{Limit: 2, Continue: first.Continue})
		equal(s, "second page", namesIn(second), []string{"b", "c"})
		equal(s, "remaining after it", second.RemainingItemCount, new(int64(1)))
		last := s.list(metav1.ListOptions{Limit: 1, Continue: second.Continue})
		equal(s, "last page", namesIn(last), []string{"d"})
		equal(s, "its metadata", last.ListMeta, metav1.ListMeta{ResourceVersion: first.ResourceVersion})

		selected := s.list(metav1.ListOptions{Limit: 1, LabelSelector: "!a"})
		equal(s, "remaining with a selector", selected.RemainingItemCount, nil)
	}},
	{"A bad continue token gets 400", func(s subject) {
		s.createAll("a", "b")
		refused(s, errorOf(s.List(ctx, metav1.ListOptions{Continue: "not a token"})), "400 BadRequest")
		first := s.list(metav1.ListOptions{Limit: 1})
		withVersion := metav1.ListOptions{Continue: first.Continue, ResourceVersion: first.ResourceVersion}
		refused(s, errorOf(s.List(ctx, withVersion)), "400 BadRequest")
	}},
	{"An Exact list returns that old state", func(s subject) {
		s.createAll("gone", "w")
		then := s.list(metav1.ListOptions{})
		must(s.merge(`{"spec":{"color":"red"}}`))(s)
		check(s, s.Delete(ctx, "gone", metav1.DeleteOptions{}))
		s.create("new")
		equal(s, "Exact", s.list(exactly(then.ResourceVersion)), then)
		withLimit := metav1.ListOptions{ResourceVersion: then.ResourceVersion, Limit: 5}
		equal(s, "a version with a limit", s.list(withLimit), then)
	}},
	{"A resourceVersionMatch without a version gets 422", func(s subject) {
		refused(s, errorOf(s.List(ctx, exactly(""))), "422 Invalid")
		refused(s, errorOf(s.List(ctx, exactly("0"))), "422 Invalid")
		notOlder := metav1.ListOptions{ResourceVersionMatch: metav1.ResourceVersionMatchNotOlderThan}
		refused(s, errorOf(s.List(ctx, notOlder)), "422 Invalid")
	}},
	{"A limit holds, except at version 0", func(s subject) {
		s.createAll("a", "b")
		s.awaitCache(2)
		equal(s, "without a version", s.names(metav1.ListOptions{Limit: 1}), []string{"a"})
		equal(s, "at version 0", s.names(metav1.ListOptions{Limit: 1, ResourceVersion: "0"}), []string{"a", "b"})
	}},
	{"DeleteCollection with a limit deletes that many", func(s subject) {
		s.createAll("a", "b", "c")
		check(s, s.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{Limit: 2}))
		equal(s, "names", s.names(metav1.ListOptions{}), []string{"c"})
	}},
}

// This is no claim of the suite, since the typed client would ask the server eleven times, for three seconds each.
func TestAListAtAFutureVersionGets504(t *testing.T) {
	future := exactly("999999999")
	request := admin.DemoV1().RESTClient().Get().Resource("widgets").VersionedParams(&future, scheme.ParameterCodec)
	refused(t, request.MaxRetries(0).Do(ctx).Error(), "504 Timeout")
	refused(t, errorOf(newStrict().DemoV1().Widgets("").List(ctx, future)), "504 Timeout")
}
