package fakeutil_test

import (
	"testing"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
)

var getScale = clienttesting.NewGetSubresourceAction(cacti, namespace, "scale", "a")

func (c *clientset) scale(action clienttesting.Action) *autoscalingv1.Scale {
	c.t.Helper()
	return send[*autoscalingv1.Scale](c, action)
}

func TestAScaleUpdateConflictsOnlyWithAStaleResourceVersion(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	scale := c.scale(getScale)
	wantEqual(t, "desired replicas", scale.Spec.Replicas, 2)
	wantEqual(t, "observed replicas", scale.Status.Replicas, 1)
	c.do(mergePatch(`{"spec":{"color":"blue"}}`))
	scale.Spec.Replicas = 5
	c.wantRefusal(update(scale, "scale"), metav1.StatusReasonConflict)
	scale.ResourceVersion = ""
	c.scale(update(scale, "scale"))
	wantEqual(t, "spec", c.do(get("a")).Spec, state{Color: "blue", Replicas: 5})
}

func TestUnsetReplicasCanBeSetToZeroButNotReadOrMadeNegative(t *testing.T) {
	c := newStrict(t, newCactus("a"))
	c.do(mergePatch(`{"spec":{"replicas":null}}`))
	c.wantRefusal(getScale, metav1.StatusReasonInternalError)
	c.wantRefusal(mergePatch(`{"spec":{"replicas":-1}}`, "scale"), metav1.StatusReasonInvalid)
	c.scale(mergePatch(`{"spec":{"replicas":0}}`, "scale"))
	wantEqual(t, "replicas", c.scale(getScale).Spec.Replicas, 0)
}
