package fakeutil_test

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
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

func TestDeleteCollectionDeletesWhatItSelects(t *testing.T) {
	c := newGarden(t)
	c.do(clienttesting.NewDeleteCollectionAction(cacti, namespace, metav1.ListOptions{LabelSelector: "pot=clay"}))
	wantEqual(t, "left", c.names(metav1.ListOptions{}), "a c")
}
