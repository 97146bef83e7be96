package e2e

import (
	"encoding/hex"
	"encoding/pem"
	"fmt"
	"math/rand/v2"
	"net/http/httptest"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/api/v1alpha1"
	applyv1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	applyv1alpha1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1alpha1"
	typedv1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1"
	typedv1alpha1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1alpha1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/conversion"
)

func startConversionWebhook() *httptest.Server { return httptest.NewTLSServer(conversion.Handler()) }

// withLocalWebhook replaces a CRD's Service, for which the test server has no network.
func withLocalWebhook(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	if crd.Spec.Conversion == nil || crd.Spec.Conversion.Webhook == nil {
		return crd
	}
	crd = crd.DeepCopy()
	crd.Spec.Conversion.Webhook.ClientConfig = &apiextensionsv1.WebhookClientConfig{
		URL:      new(webhook.URL + "/convert"),
		CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: webhook.Certificate().Raw}),
	}
	return crd
}

const (
	savedOfV1       = "conversion.demo.example.com/v1"
	savedOfV1alpha1 = "conversion.demo.example.com/v1alpha1"
)

// queues is one namespace, through both versions.
type queues struct {
	*testing.T
	namespace string
	old       typedv1alpha1.QueueInterface
	current   typedv1.QueueInterface
}

// withEitherStored runs a test with the hub as the stored version, and then with the other.
func withEitherStored(t *testing.T, test func(q queues)) {
	run := func(t *testing.T) { test(newQueues(t)) }
	t.Run("v1 is stored", run)
	storeHub(t, false)
	defer storeHub(t, true)
	t.Run("v1alpha1 is stored", run)
}

// storeHub chooses the stored version, and waits until the change is served.
func storeHub(t *testing.T, isHub bool) {
	change := fmt.Sprintf(`[{"op":"replace","path":"/spec/versions/0/storage","value":%t},
		{"op":"replace","path":"/spec/versions/1/storage","value":%t}]`, isHub, !isHub)
	must(crds.Patch(ctx, "queues.demo.example.com", types.JSONPatchType, []byte(change), patch))(t)
	// A conversion leaves out the annotation of the version that it leads to. So only a request in the stored version keeps one.
	old := admin.DemoV1alpha1().Queues(newNamespace(t))
	probe := &v1alpha1.Queue{ObjectMeta: metav1.ObjectMeta{Name: "q", Annotations: map[string]string{savedOfV1alpha1: "probe"}}}
	check(t, poll(func() bool {
		created, err := old.Create(ctx, probe, metav1.CreateOptions{DryRun: dryRun})
		return err == nil && (created.Annotations[savedOfV1alpha1] == "") == isHub
	}))
}

// unconvertibleQueue passes the schema, but its timeout is too long for a time.Duration.
func unconvertibleQueue() *v1alpha1.Queue {
	return &v1alpha1.Queue{ObjectMeta: named("q"), Spec: v1alpha1.QueueSpec{Timeout: "9999999h"}}
}

func newQueues(t *testing.T) queues {
	namespace := newNamespace(t)
	q := queues{t, namespace, admin.DemoV1alpha1().Queues(namespace), admin.DemoV1().Queues(namespace)}
	t.Cleanup(func() { check(t, q.current.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{})) })
	return q
}

func (q queues) getOld() *v1alpha1.Queue   { return must(q.old.Get(ctx, "q", get))(q) }
func (q queues) getCurrent() *demov1.Queue { return must(q.current.Get(ctx, "q", get))(q) }

func (q queues) expectSpecs(old, current string) {
	q.Helper()
	equal(q, "the spec in v1alpha1", toJSON(q, q.getOld().Spec), old)
	equal(q, "the spec in v1", toJSON(q, q.getCurrent().Spec), current)
}

func (q queues) expectStatuses(old, current string) {
	q.Helper()
	equal(q, "the status in v1alpha1", toJSON(q, q.getOld().Status), old)
	equal(q, "the status in v1", toJSON(q, q.getCurrent().Status), current)
}

// createMixed makes a queue with something that only each version can hold.
func (q queues) createMixed() {
	must(q.old.Create(ctx, &v1alpha1.Queue{ObjectMeta: named("q"), Spec: v1alpha1.QueueSpec{
		Size: new(int32(2)), Timeout: "2m", Retries: 3, Owner: "ops", Lanes: []v1alpha1.Lane{{Name: "a"}, {Name: "b"}},
	}}, create))(q)
	current := q.getCurrent()
	current.Spec.Retry.Backoff = true
	current.Spec.Lanes[1].Paused = true
	must(q.current.Update(ctx, current, update))(q)
}

func TestCreatesAndUpdatesThroughEitherVersionLoseNothing(t *testing.T) {
	withEitherStored(t, func(q queues) {
		q.createMixed()
		q.expectSpecs(
			`{"size":2,"timeout":"2m","retries":3,"owner":"ops","lanes":[{"name":"a"},{"name":"b"}]}`,
			`{"workers":2,"timeoutSeconds":120,"retry":{"limit":3,"backoff":true},"lanes":[{"name":"a"},{"name":"b","paused":true}]}`)

		old := q.getOld()
		old.Spec.Retries = 0
		old.Spec.Lanes = []v1alpha1.Lane{{Name: "b", Weight: 5}, {Name: "c"}}
		must(q.old.Update(ctx, old, update))(q)
		current := q.getCurrent()
		current.Spec.TimeoutSeconds = 30
		must(q.current.Update(ctx, current, update))(q)
		check(q, errorOf(q.old.SetReplicas(ctx, "q", 4, patch)))
		q.expectSpecs(
			`{"size":4,"timeout":"30s","owner":"ops","lanes":[{"name":"b","weight":5},{"name":"c"}]}`,
			`{"workers":4,"timeoutSeconds":30,"retry":{"backoff":true},"lanes":[{"name":"b","weight":5,"paused":true},{"name":"c"}]}`)
	})
}

func TestWritingWhatWasReadChangesNothing(t *testing.T) {
	withEitherStored(t, func(q queues) {
		q.createMixed()
		before := q.getCurrent()
		for range 3 {
			must(q.old.Update(ctx, q.getOld(), update))(q)
			must(q.current.Update(ctx, q.getCurrent(), update))(q)
		}
		equal(q, "the object", q.getCurrent(), before)
	})
}

func TestStatusWritesThroughEitherVersionLoseNothing(t *testing.T) {
	withEitherStored(t, func(q queues) {
		q.createMixed()
		spec := q.getCurrent().Spec
		must(q.current.MutateStatus(ctx, "q", func(queue *demov1.Queue) error {
			queue.Status = demov1.QueueStatus{Workers: 1, Waiting: 9}
			return nil
		}, update))(q)
		must(q.old.MutateStatus(ctx, "q", func(queue *v1alpha1.Queue) error {
			queue.Status.Message = "busy"
			return nil
		}, update))(q)
		current := q.getCurrent()
		// A write to /status takes no metadata from the request.
		current.Annotations, current.Status.Workers = nil, 2
		must(q.current.UpdateStatus(ctx, current, update))(q)
		must(q.old.Update(ctx, q.getOld(), update))(q)

		q.expectStatuses(`{"size":2,"message":"busy"}`, `{"workers":2,"waiting":9}`)
		equal(q, "the spec", q.getCurrent().Spec, spec)
		equal(q, "the owner", q.getOld().Spec.Owner, "ops")
	})
}

func TestAppliesThroughEitherVersionLoseNothing(t *testing.T) {
	withEitherStored(t, func(q queues) {
		applyOld := func(spec *applyv1alpha1.QueueSpecApplyConfiguration) error {
			return errorOf(q.old.Apply(ctx, applyv1alpha1.Queue("q", q.namespace).WithSpec(spec), as("old")))
		}
		applyCurrent := func(spec *applyv1.QueueSpecApplyConfiguration) error {
			return errorOf(q.current.Apply(ctx, applyv1.Queue("q", q.namespace).WithSpec(spec), as("current")))
		}
		lane := applyv1alpha1.Lane().WithName("a")
		check(q, applyOld(applyv1alpha1.QueueSpec().WithOwner("ops").WithTimeout("2m").WithRetries(3).WithLanes(lane)))
		paused := applyv1.Lane().WithName("a").WithPaused(true)
		check(q, applyCurrent(applyv1.QueueSpec().WithRetry(applyv1.Retry().WithBackoff(true)).WithLanes(paused)))
		check(q, applyOld(applyv1alpha1.QueueSpec().WithOwner("dev").WithTimeout("2m").WithRetries(4).WithLanes(lane)))
		q.expectSpecs(
			`{"size":1,"timeout":"2m","retries":4,"owner":"dev","lanes":[{"name":"a"}]}`,
			`{"workers":1,"timeoutSeconds":120,"retry":{"limit":4,"backoff":true},"lanes":[{"name":"a","paused":true}]}`)

		// A field has one owner, under either name.
		refused(q, applyCurrent(applyv1.QueueSpec().WithTimeoutSeconds(5)), "409 Conflict")

		status := applyv1alpha1.Queue("q", q.namespace).WithStatus(applyv1alpha1.QueueStatus().WithMessage("busy"))
		must(q.old.ApplyStatus(ctx, status, as("old")))(q)
		waiting := applyv1.Queue("q", q.namespace).WithStatus(applyv1.QueueStatus().WithWaiting(9))
		must(q.current.ApplyStatus(ctx, waiting, as("current")))(q)

		// What a manager leaves out is removed, and only that.
		check(q, applyOld(applyv1alpha1.QueueSpec().WithOwner("dev").WithTimeout("2m")))
		q.expectSpecs(
			`{"size":1,"timeout":"2m","owner":"dev","lanes":[{"name":"a"}]}`,
			`{"workers":1,"timeoutSeconds":120,"retry":{"backoff":true},"lanes":[{"name":"a","paused":true}]}`)
		q.expectStatuses(`{"message":"busy"}`, `{"waiting":9}`)
	})
}

// The server prunes in each version that has a manager, and to the other version the annotation is one field.
func TestAnApplyLeavesAFieldOfOneVersionWhileTheOtherHasAManager(t *testing.T) {
	withEitherStored(t, func(q queues) {
		apply := func(owner string) {
			spec := applyv1alpha1.QueueSpec().WithTimeout("2m")
			if owner != "" {
				spec.WithOwner(owner)
			}
			must(q.old.Apply(ctx, applyv1alpha1.Queue("q", q.namespace).WithSpec(spec), as("old")))(q)
		}
		apply("ops")
		apply("")
		equal(q, "the owner, with managers in one version", q.getOld().Spec.Owner, "")

		must(q.current.Apply(ctx, applyv1.Queue("q", q.namespace).WithSpec(applyv1.QueueSpec().WithWorkers(1)), as("current")))(q)
		apply("ops")
		apply("")
		equal(q, "the owner, with managers in both", q.getOld().Spec.Owner, "ops")
		must(q.old.Patch(ctx, "q", types.MergePatchType, []byte(`{"spec":{"owner":null}}`), patch))(q)
		equal(q, "the owner after a patch", q.getOld().Spec.Owner, "")
	})
}

// This server has the CRD without its policies, which would refuse the writes below. It is also
// where objects come from that were stored before the policies.

func TestADamagedAnnotationStopsNoList(t *testing.T) {
	withEitherStored(t, func(q queues) {
		q.createMixed()
		old := q.getOld()
		old.Annotations[savedOfV1] = "{oops"
		must(q.old.Update(ctx, old, update))(q)
		listed := must(q.current.List(ctx, metav1.ListOptions{}))(q).Items[0]
		equal(q, "the text that was set aside", listed.Annotations[savedOfV1+".damaged"], "{oops")
	})
}

func TestWhatTheAnnotationCannotHoldIsKeptAndStopsNoList(t *testing.T) {
	withEitherStored(t, func(q queues) {
		noise := make([]byte, 150<<10)
		must(rand.NewChaCha8([32]byte{}).Read(noise))(q)
		owner := hex.EncodeToString(noise)
		must(q.old.Create(ctx, &v1alpha1.Queue{ObjectMeta: named("q"), Spec: v1alpha1.QueueSpec{Owner: owner}}, create))(q)
		listed := must(q.current.List(ctx, metav1.ListOptions{}))(q).Items[0]
		listed.Spec.TimeoutSeconds = 5
		must(q.current.Update(ctx, &listed, update))(q)
		equal(q, "whether the owner is whole", q.getOld().Spec.Owner == owner, true)
		equal(q, "the labels", len(q.getOld().Labels), 0)
	})
}

func TestAValueThatAFunctionRefusesIsKeptAndStopsNoList(t *testing.T) {
	withEitherStored(t, func(q queues) {
		must(q.old.Create(ctx, unconvertibleQueue(), create))(q)
		listed := must(q.current.List(ctx, metav1.ListOptions{}))(q).Items[0]
		must(q.current.Update(ctx, &listed, update))(q)
		q.expectSpecs(`{"size":1,"timeout":"9999999h"}`, `{"workers":1}`)
	})
}

// controller-runtime's webhook calls ConvertTo and ConvertFrom.
func TestTheMethodsForControllerRuntimeLoseNothing(t *testing.T) {
	original := &v1alpha1.Queue{ObjectMeta: named("q"), Spec: v1alpha1.QueueSpec{Timeout: "2m", Retries: 3, Owner: "ops"}}
	hub, returned := &demov1.Queue{}, &v1alpha1.Queue{}
	check(t, original.ConvertTo(hub))
	equal(t, "the hub's spec", toJSON(t, hub.Spec), `{"timeoutSeconds":120,"retry":{"limit":3}}`)
	check(t, returned.ConvertFrom(hub))
	equal(t, "the object", returned, original)

	// A webhook must not fail over one object, and a program may want to know.
	check(t, unconvertibleQueue().ConvertTo(hub))
	if err := v1alpha1.Convert_v1alpha1_Queue_To_v1_Queue(unconvertibleQueue(), hub, nil); err == nil {
		t.Error("the function's error is lost")
	}
}
