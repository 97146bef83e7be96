package fakeutil_test

import (
	"encoding/json"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
)

func TestOnlyAListSpansNamespaces(t *testing.T) {
	c := newGarden(t)
	all := metav1.ListOptions{}
	c.wantRefusal(clienttesting.NewRootCreateAction(cacti, newCactus("e")), metav1.StatusReasonNotFound)
	c.wantRefusal(clienttesting.NewRootDeleteCollectionAction(cacti, all), metav1.StatusReasonNotFound)
	wantEqual(t, "items", len(send[*cactusList](c, clienttesting.NewRootListAction(cacti, cactusKind, all)).Items), 4)
}

func TestABodyMayHave3MiB(t *testing.T) {
	const limit = 3 << 20
	c := newStrict(t)
	large := newCactus("a")
	sent := *large
	sent.SetGroupVersionKind(cactusKind)
	data, err := json.Marshal(sent)
	must(t, err)
	large.Spec.Color += strings.Repeat("x", limit-len(data)-len("\n"))
	c.do(create(large))
	large.Spec.Color += "x"
	c.wantRefusal(create(large), metav1.StatusReasonRequestEntityTooLarge)
	c.wantRefusal(update(large, "status"), metav1.StatusReasonRequestEntityTooLarge)
	c.wantRefusal(mergePatch("{}"+strings.Repeat(" ", limit)), metav1.StatusReasonRequestEntityTooLarge)
}

func TestARequestWithoutAnObjectIsRefused(t *testing.T) {
	for _, none := range []clienttesting.Action{create(nil), update(nil, "")} {
		_, _, err := newStrict(t).tracker.React(none)
		wantEqual(t, "reason", apierrors.ReasonForError(err), metav1.StatusReasonBadRequest)
	}
}
