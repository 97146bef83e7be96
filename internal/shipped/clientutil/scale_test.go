package clientutil_test

import (
	"encoding/json"
	"testing"

	autoscalingv1 "k8s.io/api/autoscaling/v1"

	"github.com/crdsmith/crdsmith/internal/shipped/clientutil"
)

func TestScaleBodyCompletesACopyOfTheScale(t *testing.T) {
	given := &autoscalingv1.Scale{Spec: autoscalingv1.ScaleSpec{Replicas: 3}}
	body, err := clientutil.ScaleBody("a", given)
	wantError(t, err, nil)
	var sent autoscalingv1.Scale
	wantError(t, json.Unmarshal(body, &sent), nil)
	wantEqual(t, "kind", sent.GroupVersionKind(), autoscalingv1.SchemeGroupVersion.WithKind("Scale"))
	wantEqual(t, "name", sent.Name, "a")
	wantEqual(t, "replicas", sent.Spec.Replicas, 3)
	wantEqual(t, "the caller's name", given.Name, "")
}

func TestScaleBodyRefusesNil(t *testing.T) {
	if body, err := clientutil.ScaleBody("a", nil); err == nil {
		t.Errorf("got %s, want an error", body)
	}
}

func TestReplicasPatchStatesAZero(t *testing.T) {
	wantEqual(t, "patch", string(clientutil.ReplicasPatch(0)), `{"spec":{"replicas":0}}`)
}
