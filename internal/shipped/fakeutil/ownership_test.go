package fakeutil_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
)

func apply(manager, fields string, subresource ...string) clienttesting.PatchActionImpl {
	body := "apiVersion: example.com/v1\nkind: Cactus\nmetadata: {name: a}\n" + fields
	action := patch(types.ApplyPatchType, body, subresource...)
	action.PatchOptions.FieldManager = manager
	return action
}

func TestApplyConflictsWithAnotherOwnerUnlessForced(t *testing.T) {
	c := newStrict(t)
	c.do(apply("first", "spec: {color: red}"))
	repaint := apply("second", "spec: {color: blue}")
	c.wantRefusal(repaint, metav1.StatusReasonConflict)
	repaint.PatchOptions.Force = new(true)
	wantEqual(t, "color", c.do(repaint).Spec.Color, "blue")
}

func TestApplyRemovesOnlyWhatItOwnedThroughTheSameSubresource(t *testing.T) {
	c := newStrict(t)
	c.do(apply("owner", "spec: {color: red, replicas: 2}"))
	c.do(apply("owner", "spec: {color: blue}\nstatus: {replicas: 1}", "status"))
	wantEqual(t, "spec after the status apply", c.do(get("a")).Spec, state{Color: "red", Replicas: 2})
	got := c.do(apply("owner", "spec: {color: red}\nstatus: {replicas: 9}"))
	wantEqual(t, "spec", got.Spec, state{Color: "red"})
	wantEqual(t, "status", got.Status, state{Replicas: 1})
}

func TestAScaleWriteTakesOverTheReplicas(t *testing.T) {
	c := newStrict(t)
	c.do(apply("owner", "spec: {replicas: 2}"))
	c.scale(mergePatch(`{"spec":{"replicas":5}}`, "scale"))
	c.wantRefusal(apply("owner", "spec: {replicas: 2}"), metav1.StatusReasonConflict)
}
