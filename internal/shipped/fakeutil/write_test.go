package fakeutil_test

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/fakeutil"
)

func TestCreateAssignsIdentityFillsDefaultsPrunesAndDropsStatus(t *testing.T) {
	sent := newCactus("")
	sent.GenerateName = "a-"
	sent.Spec = state{NotInSpec: "pruned"}
	got := newStrict(t).do(create(sent))
	if !strings.HasPrefix(got.Name, "a-") || got.UID == "" || got.CreationTimestamp.IsZero() || got.Generation != 1 {
		t.Errorf("the identity is incomplete: %+v", got.ObjectMeta)
	}
	wantEqual(t, "spec", got.Spec, state{Color: "green"})
	wantEqual(t, "status", got.Status, state{})
}

func TestWritesKeepSpecAndStatusApart(t *testing.T) {
	const both = `{"spec":{"replicas":5},"status":{"replicas":5}}`
	const jsonPatch = `[{"op":"replace","path":"/spec/replicas","value":5}]`
	seeded := newCactus("a")
	seeded.ResourceVersion = "7"
	changed := &cactus{ObjectMeta: seeded.ObjectMeta, Spec: state{Replicas: 5}, Status: state{Replicas: 5}}
	type outcome struct {
		spec, status int32
		generation   int64
		isNewVersion bool
	}
	for name, test := range map[string]struct {
		action clienttesting.Action
		want   outcome
	}{
		"update":        {update(changed, ""), outcome{5, 1, 2, true}},
		"status update": {update(changed, "status"), outcome{2, 5, 1, true}},
		"merge patch":   {mergePatch(both), outcome{5, 1, 2, true}},
		"status patch":  {mergePatch(both, "status"), outcome{2, 5, 1, true}},
		"JSON patch":    {patch(types.JSONPatchType, jsonPatch), outcome{5, 1, 2, true}},
		"labels":        {mergePatch(`{"metadata":{"labels":{"pot":"clay"}}}`), outcome{2, 1, 1, true}},
		"no change":     {update(seeded, ""), outcome{2, 1, 1, false}},
	} {
		t.Run(name, func(t *testing.T) {
			c := newStrict(t, seeded)
			c.do(test.action)
			stored := c.do(get("a"))
			isNewVersion := stored.ResourceVersion != seeded.ResourceVersion
			got := outcome{stored.Spec.Replicas, stored.Status.Replicas, stored.Generation, isNewVersion}
			wantEqual(t, "outcome", got, test.want)
		})
	}
}

func TestWithoutTheSubresourceStatusIsAnOrdinaryField(t *testing.T) {
	c := newStrict(t)
	must(t, fakeutil.SetStatusSubresource(c.tracker, &cactus{}, false))
	created := c.do(create(newCactus("a")))
	wantEqual(t, "created status", created.Status.Replicas, 1)
	wantEqual(t, "generation", c.do(mergePatch(`{"status":{"replicas":5}}`)).Generation, 2)
	c.wantRefusal(update(created, "status"), metav1.StatusReasonNotFound)
}

func TestBadWritesGetTheServersReasonAndChangeNothing(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	stale := c.do(get("a"))
	current := c.do(mergePatch(`{"spec":{"color":"blue"}}`))
	staleDelete := metav1.NewRVDeletionPrecondition(stale.ResourceVersion)
	c.wantRefusal(update(stale, ""), metav1.StatusReasonConflict)
	c.wantRefusal(update(stale, "status"), metav1.StatusReasonConflict)
	c.wantRefusal(remove(*staleDelete), metav1.StatusReasonConflict)
	c.wantRefusal(update(newCactus("a"), ""), metav1.StatusReasonInvalid) // no resourceVersion
	c.wantRefusal(update(cactusAt("a", "0"), ""), metav1.StatusReasonInvalid)
	c.wantRefusal(update(newCactus("b"), ""), metav1.StatusReasonNotFound)
	c.wantRefusal(create(newCactus("a")), metav1.StatusReasonAlreadyExists)
	c.wantRefusal(create(newCactus("Not a name")), metav1.StatusReasonInvalid)
	c.wantRefusal(mergePatch(`{`), metav1.StatusReasonBadRequest)
	c.wantRefusal(mergePatch(`{"metadata":{"name":"b"}}`), metav1.StatusReasonBadRequest)
	c.wantRefusal(mergePatch(`{"spec":{"replicas":"many"}}`), metav1.StatusReasonInvalid)
	c.wantRefusal(patch(types.StrategicMergePatchType, `{}`), metav1.StatusReasonUnsupportedMediaType)
	wantEqual(t, "resourceVersion", c.do(get("a")).ResourceVersion, current.ResourceVersion)
}

func TestADryRunStoresNothing(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	repaint := mergePatch(`{"spec":{"color":"blue"}}`)
	repaint.PatchOptions.DryRun = []string{metav1.DryRunAll}
	wantEqual(t, "returned color", c.do(repaint).Spec.Color, "blue")
	c.do(remove(metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}))
	c.do(create(newCactus("b"), metav1.DryRunAll))
	wantEqual(t, "stored color", c.do(get("a")).Spec.Color, "red")
	c.wantRefusal(get("b"), metav1.StatusReasonNotFound)
}
