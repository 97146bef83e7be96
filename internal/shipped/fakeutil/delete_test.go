package fakeutil_test

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
)

func TestAFinalizerHoldsADeletedObject(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	c.do(mergePatch(`{"metadata":{"finalizers":["example.com/hold"]}}`))
	c.do(remove(metav1.DeleteOptions{}))
	wantEqual(t, "has a deletionTimestamp", c.do(get("a")).DeletionTimestamp != nil, true)
	c.do(mergePatch(`{"metadata":{"finalizers":null}}`))
	c.wantRefusal(get("a"), metav1.StatusReasonNotFound)
}

func TestADeleteLeavesTheFinalizerOfItsPolicy(t *testing.T) {
	by := func(policy metav1.DeletionPropagation) metav1.DeleteOptions {
		return metav1.DeleteOptions{PropagationPolicy: &policy}
	}
	//nolint:staticcheck // deprecated, but the server still obeys it
	orphaning := func(orphan bool) metav1.DeleteOptions { return metav1.DeleteOptions{OrphanDependents: &orphan} }
	for name, test := range map[string]struct {
		before string
		opts   metav1.DeleteOptions
		after  string
	}{
		"foreground":            {"", by(metav1.DeletePropagationForeground), "foregroundDeletion"},
		"orphan":                {"a/b", by(metav1.DeletePropagationOrphan), "a/b orphan"},
		"another policy":        {"orphan", by(metav1.DeletePropagationForeground), "foregroundDeletion"},
		"the same policy":       {"orphan a/b", by(metav1.DeletePropagationOrphan), "orphan a/b"},
		"background":            {"orphan a/b", by(metav1.DeletePropagationBackground), "a/b"},
		"no policy":             {"orphan", metav1.DeleteOptions{}, "orphan"},
		"the older option":      {"", orphaning(true), "orphan"},
		"the older option, off": {"foregroundDeletion a/b", orphaning(false), "a/b"},
	} {
		t.Run(name, func(t *testing.T) {
			seeded := newCactus("a")
			seeded.Finalizers = strings.Fields(test.before)
			c := newStrict(t, seeded)
			c.do(remove(test.opts))
			marked := c.do(get("a"))
			wantEqual(t, "finalizers", strings.Join(marked.Finalizers, " "), test.after)
			wantEqual(t, "has a deletionTimestamp", marked.DeletionTimestamp != nil, true)
			c.do(remove(test.opts))
			wantEqual(t, "version after a second delete", c.do(get("a")).ResourceVersion, marked.ResourceVersion)
		})
	}
}

func TestDeleteCollectionDeletesWhatAListReturns(t *testing.T) {
	c := newGarden(t)
	c.do(clienttesting.NewDeleteCollectionAction(cacti, namespace, metav1.ListOptions{LabelSelector: "pot=clay"}))
	wantEqual(t, "left by a selector", c.names(metav1.ListOptions{}), "a c")
	c.do(clienttesting.NewDeleteCollectionAction(cacti, namespace, metav1.ListOptions{Limit: 1}))
	wantEqual(t, "left by a limit", c.names(metav1.ListOptions{}), "c")
}
