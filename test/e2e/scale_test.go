package e2e

import (
	"sync"
	"testing"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

func TestTwentyConcurrentSetReplicasAllSucceed(t *testing.T) {
	namespace := newNamespace(t)
	for _, client := range []versioned.Interface{admin, newStrict()} {
		widgets := client.DemoV1().Widgets(namespace)
		must(widgets.Create(ctx, newWidget("w"), create))(t)
		var writers sync.WaitGroup
		for replicas := range int32(20) {
			writers.Go(func() {
				if scale, err := widgets.SetReplicas(ctx, "w", replicas, patch); err != nil || scale.Spec.Replicas != replicas {
					t.Errorf("SetReplicas(%d) = %v, %v", replicas, scale, err)
				}
			})
		}
		writers.Wait()
	}
}

func TestSetReplicasIsOneRequest(t *testing.T) {
	client, requests := recordingClient()
	widgets := client.DemoV1().Widgets(newNamespace(t))
	must(widgets.Create(ctx, newWidget("w"), create))(t)
	requests()
	must(widgets.SetReplicas(ctx, "w", 0, patch))(t)
	equal(t, "requests", requests(), []string{"PATCH scale"})
}
