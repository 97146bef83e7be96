package e2e

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiruntime "k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimefake "sigs.k8s.io/controller-runtime/pkg/client/fake"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/scheme"
	strictfake "github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/unvalidated"
)

var rewrite = flag.Bool("update", false, "rewrite the table in docs/reference/fakes.md")

func newStrict() versioned.Interface { return fake.NewStrictClientset() }

// newStrictRuntime has no garbage collector, like the server of these tests.
func newStrictRuntime(stored ...client.Object) versioned.Interface {
	c := strictfake.NewStrictClient(runtimeScheme(), stored...)
	strictfake.PauseCollector(c)
	return throughRuntime(c)
}

// newControllerRuntimeFake has every option set that brings it closer to the server.
func newControllerRuntimeFake() versioned.Interface {
	scheme := runtimeScheme()
	name := func(obj client.Object) []string { return []string{obj.GetName()} }
	color := func(obj client.Object) []string { return []string{obj.(*demov1.Widget).Spec.Color} }
	return throughRuntime(runtimefake.NewClientBuilder().WithScheme(scheme).WithStatusSubresource(&demov1.Widget{}).
		WithTypeConverters(applyconfiguration.NewTypeConverter(scheme)).WithReturnManagedFields().
		WithIndex(&demov1.Widget{}, "metadata.name", name).WithIndex(&demov1.Widget{}, "spec.color", color).
		Build())
}

func subjectOf(t reporter, client versioned.Interface, namespace string) subject {
	return subject{
		reporter:        t,
		WidgetInterface: client.DemoV1().Widgets(namespace),
		relays:          client.DemoV1().Relays(),
		unscoped:        client.DemoV1().Widgets(metav1.NamespaceNone),
		namespace:       namespace,
	}
}

// refusedByRuntimeItself is about requests that controller-runtime's client does not send.
const refusedByRuntimeItself = "A write without a namespace gets 404"

func TestConformance(t *testing.T) {
	for _, c := range conformance {
		t.Run(c.name, func(t *testing.T) {
			onServerAndFake(t, func(t *testing.T, client versioned.Interface, namespace string) {
				c.run(subjectOf(t, client, namespace))
			})
			t.Run("without validation", func(t *testing.T) { c.run(subjectOf(t, unvalidated.New(newStrict), "default")) })
			if c.name == refusedByRuntimeItself {
				return
			}
			t.Run("controller-runtime on the server", func(t *testing.T) {
				c.run(subjectOf(t, throughRuntime(runtimeClient(t, server.Config)), newNamespace(t)))
			})
			t.Run("strict client", func(t *testing.T) { c.run(subjectOf(t, newStrictRuntime(), "default")) })
		})
	}
}

// newClientGoFake is client-go's tracker as it comes. It is given the merge
// schema, without which it could not even create.
func newClientGoFake() versioned.Interface {
	tracker := clienttesting.NewFieldManagedObjectTracker(scheme.Scheme, scheme.Codecs.UniversalDecoder(), applyconfiguration.NewTypeConverter(scheme.Scheme))
	client := &fake.Clientset{}
	client.AddReactor("*", "*", clienttesting.ObjectReaction(tracker))
	client.AddWatchReactor("*", func(action clienttesting.Action) (bool, watch.Interface, error) {
		events, err := tracker.Watch(action.GetResource(), action.GetNamespace(), action.(clienttesting.WatchActionImpl).ListOptions)
		return true, events, err
	})
	return client
}

// verdict lets a check fail without failing the test.
type verdict struct{}

func (verdict) Helper()               {}
func (verdict) Fatalf(string, ...any) { runtime.Goexit() }

// passes runs on a fake clock, so that waiting in vain for an event takes no time.
func passes(t *testing.T, newFake func() versioned.Interface, run func(subject)) string {
	result := "no"
	synctest.Test(t, func(*testing.T) {
		var done sync.WaitGroup
		done.Go(func() {
			defer func() { _ = recover() }()
			run(subjectOf(verdict{}, newFake(), "default"))
			result = "yes"
		})
		done.Wait()
	})
	return result
}

func TestTheDocumentedComparisonOfFakes(t *testing.T) {
	table := "| Like the server | Strict fake | client-go | controller-runtime |\n|---|---|---|---|\n"
	totals := make([]int, 3)
	for _, c := range conformance {
		table += "| " + c.name + " |"
		for i, newFake := range []func() versioned.Interface{newStrict, newClientGoFake, newControllerRuntimeFake} {
			result := passes(t, newFake, c.run)
			table += " " + result + " |"
			totals[i] += strings.Count(result, "yes")
		}
		table += "\n"
	}
	table += fmt.Sprintf("| **Of %d** | **%d** | **%d** | **%d** |\n", len(conformance), totals[0], totals[1], totals[2])

	const path = "../../docs/reference/fakes.md"
	page := string(must(os.ReadFile(path))(t))
	before, _, _ := strings.Cut(page, "| Like the server |")
	if *rewrite {
		check(t, os.WriteFile(path, []byte(before+table), 0o644))
	} else {
		equal(t, path+"; run make docs", page, before+table)
	}
}

func TestTheSimpleFakesWork(t *testing.T) {
	for name, newFake := range map[string]func(...apiruntime.Object) *fake.Clientset{"simple": fake.NewSimpleClientset, "field-managed": fake.NewClientset} {
		t.Run(name, func(t *testing.T) {
			client := newFake(&demov1.RelayList{Items: []demov1.Relay{{ObjectMeta: named("seeded")}}})
			must(client.DemoV1().Relays().Get(ctx, "seeded", get))(t)
			equal(t, "error", errorOf(client.DemoV1().Relays().Get(ctx, "x", get)).Error(), `relays.demo.example.com "x" not found`)

			widgets := client.DemoV1().Widgets("default")
			widget := newWidget("w")
			widget.Spec.Color, widget.Status.Phase = "red", "Kept"
			must(widgets.Create(ctx, widget, create))(t)
			must(widgets.UpdateScale(ctx, "w", scaleTo(3, ""), update))(t)
			equal(t, "scale", must(widgets.GetScale(ctx, "w", get))(t).Spec.Replicas, 3)
			must(widgets.SetReplicas(ctx, "w", 0, patch))(t)
			got := must(widgets.MutateStatus(ctx, "w", addReplica, update))(t)
			equal(t, "widget", toJSON(t, got.Spec)+toJSON(t, got.Status), `{"replicas":0,"color":"red"}{"replicas":1,"phase":"Kept"}`)
		})
	}
	applied := must(fake.NewClientset().DemoV1().Relays().Apply(ctx, applydemov1.Relay("r").WithLabels(map[string]string{"a": "b"}), as("m")))(t)
	equal(t, "owners", owners(applied), []string{"m/Apply/"})
}

func TestTheStrictFakeIsAnOrdinaryFake(t *testing.T) {
	seeded := newWidget("w")
	seeded.Namespace, seeded.ResourceVersion, seeded.Status.Phase = "default", "7", "Seeded"
	client := fake.NewStrictClientset(seeded)
	widgets := client.DemoV1().Widgets("default")
	equal(t, "phase", must(widgets.Get(ctx, "w", get))(t).Status.Phase, "Seeded")
	must(widgets.UpdateStatus(ctx, seeded, update))(t)
	equal(t, "subresource of the last action", client.Actions()[1].GetSubresource(), "status")

	client.PrependReactor("delete", "widgets", func(clienttesting.Action) (bool, apiruntime.Object, error) { return true, nil, os.ErrPermission })
	equal(t, "the reactor answers", os.IsPermission(widgets.Delete(ctx, "w", metav1.DeleteOptions{})), true)
	check(t, client.Tracker().Delete(demov1.GroupVersion.WithResource("widgets"), "default", "w"))
	refused(t, errorOf(widgets.Get(ctx, "w", get)), "404 NotFound")
	must(client.Discovery().ServerVersion())(t)
	equal(t, "a simple fake has no subresources to turn off", fake.NewSimpleClientset().SetStatusSubresource(seeded, false) != nil, true)
}
