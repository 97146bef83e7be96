package fakeutil_test

import (
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// newGarden has a plain a, a labelled b, a blue c, and a d in another namespace.
func newGarden(t *testing.T) *clientset {
	t.Helper()
	labelled, blue, elsewhere := newCactus("b"), newCactus("c"), newCactus("d")
	labelled.Labels = map[string]string{"pot": "clay"}
	blue.Spec.Color = "blue"
	elsewhere.Namespace = "elsewhere"
	return newStrict(t, blue, elsewhere, newCactus("a"), labelled)
}

func (c *clientset) names(opts metav1.ListOptions) string {
	c.t.Helper()
	var names []string
	for _, item := range send[*cactusList](c, list(opts)).Items {
		names = append(names, item.Name)
	}
	return strings.Join(names, " ")
}

func TestListSelectsAndPages(t *testing.T) {
	c := newGarden(t)
	wantEqual(t, "all", c.names(metav1.ListOptions{}), "a b c")
	wantEqual(t, "by label", c.names(metav1.ListOptions{LabelSelector: "pot=clay"}), "b")
	wantEqual(t, "by name", c.names(metav1.ListOptions{FieldSelector: "metadata.name!=b"}), "a c")
	wantEqual(t, "by selectable field", c.names(metav1.ListOptions{FieldSelector: "spec.color=blue"}), "c")
	c.wantRefusal(list(metav1.ListOptions{FieldSelector: "spec.replicas=2"}), metav1.StatusReasonBadRequest)
	firstPage := send[*cactusList](c, list(metav1.ListOptions{Limit: 2}))
	wantEqual(t, "second page", c.names(metav1.ListOptions{Continue: firstPage.Continue}), "c")
}

func TestPagesAreOneSnapshot(t *testing.T) {
	c := newGarden(t)
	first := send[*cactusList](c, list(metav1.ListOptions{Limit: 1}))
	wantEqual(t, "remaining", *first.RemainingItemCount, 2)
	must(t, c.tracker.Delete(cacti, namespace, "b"))
	c.do(create(newCactus("e")))
	rest := metav1.ListOptions{Continue: first.Continue}
	wantEqual(t, "the rest", c.names(rest), "b c")
	wantEqual(t, "its version", send[*cactusList](c, list(rest)).ResourceVersion, first.ResourceVersion)
	wantEqual(t, "at version 0", c.names(metav1.ListOptions{Limit: 1, ResourceVersion: "0"}), "a c e")
}

func exactly(resourceVersion string) metav1.ListOptions {
	return metav1.ListOptions{ResourceVersion: resourceVersion, ResourceVersionMatch: metav1.ResourceVersionMatchExact}
}

func TestAnExactListIsTheOldStateWithItsVersion(t *testing.T) {
	c := newGarden(t)
	then := c.do(mergePatch(`{"spec":{"replicas":3}}`)).ResourceVersion
	c.do(mergePatch(`{"spec":{"replicas":4}}`))
	c.do(remove(metav1.DeleteOptions{}))
	c.do(create(newCactus("a")))
	must(t, c.tracker.Add(cactusAt("late", "1")))
	old := send[*cactusList](c, list(exactly(then)))
	wantEqual(t, "version", old.ResourceVersion, then)
	wantEqual(t, "replicas", old.Items[0].Spec.Replicas, 3)
	wantEqual(t, "names then", c.names(exactly(then)), "a b c")
	wantEqual(t, "names now", c.names(metav1.ListOptions{ResourceVersion: then}), "a b c late")
}

func TestTheFirstSeedsDateFromTheirOwnVersions(t *testing.T) {
	c := newStrict(t, cactusAt("a", "7"), cactusAt("b", "3"), cactusAt("c", "7"))
	wantEqual(t, "at 3", c.names(exactly("3")), "b")
	wantEqual(t, "at 7", c.names(exactly("7")), "a b c")
}

func TestBadListsGetTheServersReason(t *testing.T) {
	c := newGarden(t)
	c.wantRefusal(list(metav1.ListOptions{Continue: "default/a"}), metav1.StatusReasonBadRequest)
	c.wantRefusal(list(metav1.ListOptions{Continue: "e30"}), metav1.StatusReasonBadRequest) // {} in base64
	c.wantRefusal(list(exactly("")), metav1.StatusReasonInvalid)
	c.wantRefusal(list(exactly("0")), metav1.StatusReasonInvalid)
	c.wantRefusal(list(exactly("999")), metav1.StatusReasonTimeout)
}

func TestAVersionExpiresAfter10000Changes(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	first := send[*cactusList](c, list(metav1.ListOptions{})).ResourceVersion
	for range 10_000 {
		must(t, c.tracker.Update(cacti, newCactus("a"), namespace))
	}
	wantEqual(t, "at the limit", c.names(exactly(first)), "a")
	must(t, c.tracker.Update(cacti, newCactus("a"), namespace))
	c.wantRefusal(list(exactly(first)), metav1.StatusReasonExpired)
	_, err := c.tracker.Watch(cacti, namespace, metav1.ListOptions{ResourceVersion: first})
	wantEqual(t, "reason of a watch", apierrors.ReasonForError(err), metav1.StatusReasonExpired)
}
