package e2e

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

// flipBuildStatus changes the CRD of Build, which takes effect a little later.
func flipBuildStatus(t reporter, on bool) {
	t.Helper()
	subresources := map[bool]string{true: `{"status":{}}`, false: `{}`}[on]
	change := `[{"op":"add","path":"/spec/versions/0/subresources","value":` + subresources + `}]`
	must(crds.Patch(ctx, "builds.demo.example.com", types.JSONPatchType, []byte(change), patch))(t)
}

// setBuildStatus waits until the change is served, and undoes it after the test.
func setBuildStatus(t *testing.T, on bool) {
	t.Helper()
	namespace := newNamespace(t)
	must(admin.DemoV1().Builds(namespace).Create(ctx, &demov1.Build{ObjectMeta: named("probe")}, create))(t)
	set := func(on bool) {
		flipBuildStatus(t, on)
		check(t, poll(func() bool {
			err := admin.DemoV1().RESTClient().Get().Namespace(namespace).Resource("builds").Name("probe").SubResource("status").Do(ctx).Error()
			isRouted := on && err == nil || !on && apierrors.IsNotFound(err)
			// The main resource follows a moment after the route.
			got, err := admin.DemoV1().Builds(namespace).Patch(ctx, "probe", types.MergePatchType, []byte(`{"status":{"steps":1}}`), metav1.PatchOptions{DryRun: dryRun})
			return isRouted && err == nil && (got.Status.Steps == 0) == on
		}))
	}
	set(on)
	t.Cleanup(func() { set(true) })
}

func addStep(b *demov1.Build) error {
	b.Status.Steps++
	return nil
}

func TestRolloutWritesStatusWithAndWithoutTheSubresource(t *testing.T) {
	for subresource, wantRequests := range map[bool][]string{true: {"PUT status"}, false: {"PUT status", "GET b", "PATCH b"}} {
		setBuildStatus(t, subresource)
		client, requests := recordingClient()
		builds := client.DemoV1().Builds(newNamespace(t))
		build := must(builds.CreateWithStatus(ctx, &demov1.Build{ObjectMeta: named("b"), Status: demov1.BuildStatus{Steps: 1}}, create))(t)
		equal(t, "steps after CreateWithStatus", build.Status.Steps, 1)
		requests()

		build.Status.Steps, build.Spec.Target, build.Labels = 2, "changed", map[string]string{"changed": "yes"}
		stored := must(builds.UpdateStatus(ctx, build, update))(t)
		equal(t, "requests", requests(), wantRequests)
		equal(t, "steps after UpdateStatus", stored.Status.Steps, 2)
		equal(t, "spec and labels", toJSON(t, stored.Spec)+toJSON(t, stored.Labels), "{}null")

		refused(t, errorOf(builds.UpdateStatus(ctx, build, update)), "409 Conflict")
		equal(t, "steps after a dry run", must(builds.MutateStatus(ctx, "b", addStep, metav1.UpdateOptions{DryRun: dryRun}))(t).Status.Steps, 3)
		equal(t, "steps after MutateStatus", must(builds.MutateStatus(ctx, "b", addStep, update))(t).Status.Steps, 3)
		check(t, builds.Delete(ctx, "b", metav1.DeleteOptions{}))
		refused(t, errorOf(builds.UpdateStatus(ctx, stored, update)), "404 NotFound")
	}
}

func TestRolloutExplainsWhatHasNoFallback(t *testing.T) {
	setBuildStatus(t, false)
	namespace := newNamespace(t)
	builds := admin.DemoV1().Builds(namespace)
	must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b")}, create))(t)
	for _, err := range []error{
		errorOf(builds.PatchStatus(ctx, "b", types.MergePatchType, []byte(`{"status":{"steps":1}}`), patch)),
		errorOf(builds.ApplyStatus(ctx, applydemov1.Build("b", namespace).WithStatus(applydemov1.BuildStatus().WithSteps(1)), as("m"))),
	} {
		if refused(t, err, "404 NotFound"); !strings.Contains(err.Error(), "use UpdateStatus or MutateStatus") {
			t.Errorf("the error gives no way out: %v", err)
		}
	}
}

func TestRolloutReportsAWriteThatIsPruned(t *testing.T) {
	setBuildStatus(t, false)
	const log = "/spec/versions/0/schema/openAPIV3Schema/properties/status/properties/log"
	changeCRD := func(change string) {
		must(crds.Patch(ctx, "builds.demo.example.com", types.JSONPatchType, []byte(change), patch))(t)
	}
	builds := admin.DemoV1().Builds(newNamespace(t))
	setLog := func(b *demov1.Build) error { b.Status.Log += "x"; return nil }
	must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b"), Status: demov1.BuildStatus{Steps: 1}}, create))(t)
	probe := func(want string) {
		check(t, poll(func() bool {
			got, err := builds.Patch(ctx, "b", types.MergePatchType, []byte(`{"status":{"log":"x"}}`), metav1.PatchOptions{DryRun: dryRun})
			return err == nil && got.Status.Log == want
		}))
	}
	changeCRD(`[{"op":"remove","path":"` + log + `"}]`)
	probe("")
	defer probe("x")
	defer changeCRD(`[{"op":"add","path":"` + log + `","value":{"type":"string"}}]`)
	if err := errorOf(builds.MutateStatus(ctx, "b", setLog, update)); err == nil || !strings.Contains(err.Error(), "did not store") {
		t.Fatalf("got %v, want an error that says the status was not stored", err)
	}
}

func TestRolloutDoesNotClaimAnothersWriteAfterAReset(t *testing.T) {
	namespace := newNamespace(t)
	stale := must(admin.DemoV1().Builds(namespace).Create(ctx, &demov1.Build{ObjectMeta: named("b")}, create))(t)
	must(admin.DemoV1().Builds(namespace).MutateStatus(ctx, "b", addStep, update))(t)
	builds := clientThrough(resetFirstPut()).DemoV1().Builds(namespace)
	check(t, addStep(stale))
	if err := errorOf(builds.UpdateStatus(ctx, stale, update)); !errors.Is(err, versioned.ErrOutcomeUnknown) {
		t.Fatalf("got %v, want an unknown outcome", err)
	}
}

func TestRolloutLosesNothingOverSixtyFlips(t *testing.T) {
	setBuildStatus(t, true)
	builds := admin.DemoV1().Builds(newNamespace(t))
	must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b")}, create))(t)
	var steps, revisions atomic.Int64
	var stop atomic.Bool
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for ; !stop.Load(); time.Sleep(10 * time.Millisecond) {
				if _, err := builds.MutateStatus(ctx, "b", addStep, update); err != nil {
					t.Errorf("MutateStatus: %v", err)
				} else {
					steps.Add(1)
				}
			}
		})
	}
	writers.Go(func() {
		for ; !stop.Load(); time.Sleep(20 * time.Millisecond) {
			next := revisions.Load() + 1
			got, err := builds.Patch(ctx, "b", types.MergePatchType, []byte(`{"spec":{"revision":`+toJSON(t, next)+`}}`), patch)
			if err == nil && got.Spec.Revision == next {
				revisions.Store(next)
			}
			if got, err := builds.Get(ctx, "b", get); err == nil && got.Spec.Revision < revisions.Load() {
				t.Errorf("a status write took the spec back from revision %d to %d", revisions.Load(), got.Spec.Revision)
			}
		}
	})
	for flip := range 60 {
		flipBuildStatus(t, flip%2 == 1)
		time.Sleep(200 * time.Millisecond)
	}
	stop.Store(true)
	writers.Wait()
	stored := must(builds.Get(ctx, "b", get))(t)
	t.Logf("%d status writes acknowledged, %d stored, beside %d spec writes", steps.Load(), stored.Status.Steps, revisions.Load())
	if equal(t, "stored steps", stored.Status.Steps, steps.Load()); steps.Load() == 0 || revisions.Load() == 0 {
		t.Fatal("a writer never got through")
	}
}
