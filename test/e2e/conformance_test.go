package e2e

import (
	"fmt"
	"slices"
	"strings"
	"time"

	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	typeddemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1"
)

// subject is one implementation under test, with an empty namespace.
type subject struct {
	reporter
	typeddemov1.WidgetInterface
	relays typeddemov1.RelayInterface
	// unscoped is the client of widgets with no namespace.
	unscoped  typeddemov1.WidgetInterface
	namespace string
}

func (s subject) create(name string) *demov1.Widget {
	return must(s.Create(ctx, newWidget(name), create))(s)
}
func (s subject) stored() *demov1.Widget { return must(s.Get(ctx, "w", get))(s) }

func (s subject) merge(change string) (*demov1.Widget, error) {
	return s.Patch(ctx, "w", types.MergePatchType, []byte(change), patch)
}

func (s subject) list(opts metav1.ListOptions) *demov1.WidgetList { return must(s.List(ctx, opts))(s) }

func (s subject) names(opts metav1.ListOptions) []string { return namesIn(s.list(opts)) }

func namesIn(list *demov1.WidgetList) (names []string) {
	for _, item := range list.Items {
		names = append(names, item.Name)
	}
	return names
}

func (s subject) spec(spec *applydemov1.WidgetSpecApplyConfiguration) *applydemov1.WidgetApplyConfiguration {
	return applydemov1.Widget("w", s.namespace).WithSpec(spec)
}

// watchFromNow starts after a list, as an informer does.
func (s subject) watchFromNow(opts metav1.ListOptions) watch.Interface {
	opts.ResourceVersion = must(s.List(ctx, opts))(s).ResourceVersion
	return must(s.Watch(ctx, opts))(s)
}

func nextEvent(t reporter, events watch.Interface) watch.Event {
	t.Helper()
	select {
	case event := <-events.ResultChan():
		return event
	case <-time.After(30 * time.Second):
		t.Fatalf("no event came")
		return watch.Event{}
	}
}

func scaleTo(replicas int32, resourceVersion string) *autoscalingv1.Scale {
	return &autoscalingv1.Scale{ObjectMeta: metav1.ObjectMeta{Name: "w", ResourceVersion: resourceVersion}, Spec: autoscalingv1.ScaleSpec{Replicas: replicas}}
}

// claim is one thing that the API server does with a custom resource.
type claim struct {
	name string
	run  func(s subject)
}

var conformance = slices.Concat(everydayClaims, requestClaims, listClaims, watchClaims)

var everydayClaims = []claim{
	{"Create drops status", func(s subject) {
		widget := newWidget("w")
		widget.Status.Phase = "Ready"
		equal(s, "phase", must(s.Create(ctx, widget, create))(s).Status.Phase, "")
	}},
	{"Update and patches ignore status", func(s subject) {
		widget := s.create("w")
		widget.Status.Phase = "Ready"
		must(s.Update(ctx, widget, update))(s)
		must(s.merge(`{"status":{"replicas":1}}`))(s)
		must(s.Patch(ctx, "w", types.JSONPatchType, []byte(`[{"op":"add","path":"/status","value":{"selector":"a"}}]`), patch))(s)
		equal(s, "status", s.stored().Status, demov1.WidgetStatus{})
	}},
	{"Apply ignores status", func(s subject) {
		must(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithColor("red")).WithStatus(applydemov1.WidgetStatus().WithPhase("Ready")), as("m")))(s)
		equal(s, "phase", s.stored().Status.Phase, "")
	}},
	{"Status writes change only status", func(s subject) {
		before := s.create("w")
		widget := before.DeepCopy()
		widget.Status.Phase, widget.Spec.Color, widget.Labels = "Ready", "red", map[string]string{"a": "b"}
		must(s.UpdateStatus(ctx, widget, update))(s)
		must(s.PatchStatus(ctx, "w", types.MergePatchType, []byte(`{"spec":{"replicas":9},"status":{"replicas":2}}`), patch))(s)
		after := s.stored()
		equal(s, "status", after.Status, demov1.WidgetStatus{Phase: "Ready", Replicas: 2})
		equal(s, "spec, labels and generation", fmt.Sprint(toJSON(s, after.Spec), after.Labels, after.Generation), fmt.Sprint(toJSON(s, before.Spec), before.Labels, before.Generation))
	}},
	{"A kind without the subresource keeps status", func(s subject) {
		relay := must(s.relays.Create(ctx, &demov1.Relay{ObjectMeta: named(s.namespace), Status: demov1.RelayStatus{Phase: "New"}}, create))(s)
		equal(s, "phase", relay.Status.Phase, "New")
		relay.Status.Phase = "Ready"
		equal(s, "generation", must(s.relays.Update(ctx, relay, update))(s).Generation, 2)
	}},
	{"Only spec changes raise generation", func(s subject) {
		equal(s, "generations", []int64{
			s.create("w").Generation,
			must(s.merge(`{"spec":{"color":"red"}}`))(s).Generation,
			must(s.PatchStatus(ctx, "w", types.MergePatchType, []byte(`{"status":{"phase":"Ready"}}`), patch))(s).Generation,
			must(s.merge(`{"metadata":{"labels":{"a":"b"}}}`))(s).Generation,
		}, []int64{1, 2, 2, 2})
	}},
	{"A stale resourceVersion gets 409", func(s subject) {
		stale := s.create("w")
		must(s.merge(`{"spec":{"color":"red"}}`))(s)
		refused(s, errorOf(s.Update(ctx, stale, update)), "409 Conflict")
		refused(s, errorOf(s.UpdateStatus(ctx, stale, update)), "409 Conflict")
	}},
	{"An empty resourceVersion gets 422", func(s subject) {
		s.create("w")
		refused(s, errorOf(s.Update(ctx, newWidget("w"), update)), "422 Invalid")
	}},
	{"A write without a change keeps resourceVersion", func(s subject) {
		widget := s.create("w")
		equal(s, "it is set", widget.ResourceVersion != "", true)
		equal(s, "resourceVersion", must(s.Update(ctx, widget.DeepCopy(), update))(s).ResourceVersion, widget.ResourceVersion)
	}},
	{"Create assigns UID, creationTimestamp and a generated name", func(s subject) {
		got := must(s.Create(ctx, &demov1.Widget{ObjectMeta: metav1.ObjectMeta{GenerateName: "w-"}}, create))(s)
		equal(s, "UID, time and name are set", got.UID != "" && !got.CreationTimestamp.IsZero() && len(got.Name) == 7 && strings.HasPrefix(got.Name, "w-"), true)
	}},
	{"Bad requests get the server's code and reason", func(s subject) {
		s.create("w")
		refused(s, errorOf(s.Create(ctx, newWidget("w"), create)), "409 AlreadyExists")
		refused(s, errorOf(s.Get(ctx, "missing", get)), "404 NotFound")
		refused(s, errorOf(s.Create(ctx, newWidget("Not_A_Name"), create)), "422 Invalid")
		refused(s, errorOf(s.Patch(ctx, "w", types.StrategicMergePatchType, []byte(`{}`), patch)), "415 UnsupportedMediaType")
		refused(s, errorOf(s.merge(`not JSON`)), "400 BadRequest")
	}},
	{"Schema defaults are filled in", func(s subject) { equal(s, "color", s.create("w").Spec.Color, "blue") }},
	{"GetScale reads the scale paths", func(s subject) {
		s.create("w")
		must(s.PatchStatus(ctx, "w", types.MergePatchType, []byte(`{"status":{"replicas":2,"selector":"a=b"}}`), patch))(s)
		scale := must(s.GetScale(ctx, "w", get))(s)
		equal(s, "scale", toJSON(s, scale.Spec)+toJSON(s, scale.Status), `{"replicas":1}{"replicas":2,"selector":"a=b"}`)
	}},
	{"UpdateScale conflicts only with a stale resourceVersion", func(s subject) {
		first := s.create("w").ResourceVersion
		must(s.UpdateScale(ctx, "w", scaleTo(2, first), update))(s)
		refused(s, errorOf(s.UpdateScale(ctx, "w", scaleTo(3, first), update)), "409 Conflict")
		must(s.UpdateScale(ctx, "w", scaleTo(4, ""), update))(s)
		equal(s, "replicas", s.stored().Spec.Replicas, new(int32(4)))
	}},
	{"Unset replicas can be set to 0, and not read", func(s subject) {
		must(s.Create(ctx, &demov1.Widget{ObjectMeta: named("w")}, create))(s)
		refused(s, errorOf(s.GetScale(ctx, "w", get)), "500 InternalError")
		must(s.SetReplicas(ctx, "w", 0, patch))(s)
		equal(s, "replicas", s.stored().Spec.Replicas, new(int32(0)))
	}},
	{"Negative replicas get 422", func(s subject) {
		s.create("w")
		refused(s, errorOf(s.merge(`{"spec":{"replicas":-1}}`)), "422 Invalid")
		refused(s, errorOf(s.SetReplicas(ctx, "w", -1, patch)), "422 Invalid")
	}},
	{"A scale write owns the replicas", func(s subject) {
		mine := s.spec(applydemov1.WidgetSpec().WithReplicas(1).WithColor("red"))
		must(s.Apply(ctx, mine, as("user")))(s)
		must(s.UpdateScale(ctx, "w", scaleTo(5, ""), metav1.UpdateOptions{FieldManager: "hpa"}))(s)
		equal(s, "owners", owners(s.stored()), []string{"hpa/Update/scale", "user/Apply/"})
		refused(s, errorOf(s.Apply(ctx, mine, as("user"))), "409 Conflict")
	}},
	{"Apply conflicts, and force wins", func(s subject) {
		must(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithColor("red")), as("a")))(s)
		green := s.spec(applydemov1.WidgetSpec().WithColor("green"))
		refused(s, errorOf(s.Apply(ctx, green, as("b"))), "409 Conflict")
		equal(s, "color", must(s.Apply(ctx, green, metav1.ApplyOptions{FieldManager: "b", Force: true}))(s).Spec.Color, "green")
	}},
	{"Apply follows each field's structType", func(s subject) {
		byName, byUID := applycorev1.ObjectReference().WithName("n"), applycorev1.ObjectReference().WithUID("u")
		must(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithClaim(byName).WithOwner(byName)), as("a")))(s)
		must(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithClaim(byUID)), as("b")))(s)
		refused(s, errorOf(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithOwner(byUID)), as("b"))), "409 Conflict")
	}},
	{"Apply and ApplyStatus own fields apart", func(s subject) {
		status := applydemov1.Widget("w", s.namespace).WithStatus(applydemov1.WidgetStatus().WithPhase("Ready"))
		refused(s, errorOf(s.ApplyStatus(ctx, status, as("m"))), "404 NotFound")
		must(s.Apply(ctx, s.spec(applydemov1.WidgetSpec().WithColor("red")), as("m")))(s)
		got := must(s.ApplyStatus(ctx, status, as("m")))(s)
		equal(s, "owners and color", append(owners(got), got.Spec.Color), []string{"m/Apply/", "m/Apply/status", "red"})
	}},
	{"A finalizer holds a deleted object", func(s subject) {
		s.create("w")
		must(s.merge(`{"metadata":{"finalizers":["example.com/hold"]}}`))(s)
		check(s, s.Delete(ctx, "w", metav1.DeleteOptions{}))
		equal(s, "it is marked", s.stored().DeletionTimestamp != nil, true)
		must(s.merge(`{"metadata":{"finalizers":null}}`))(s)
		refused(s, errorOf(s.Get(ctx, "w", get)), "404 NotFound")
	}},
	{"Delete checks its preconditions", func(s subject) {
		s.create("w")
		refused(s, s.Delete(ctx, "w", *metav1.NewPreconditionDeleteOptions("another")), "409 Conflict")
		refused(s, s.Delete(ctx, "w", *metav1.NewRVDeletionPrecondition("999999999")), "409 Conflict")
	}},
	{"DeleteCollection deletes what it selects", func(s subject) {
		s.create("other")
		s.create("w")
		must(s.merge(`{"metadata":{"labels":{"a":"b"}}}`))(s)
		check(s, s.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: "a=b"}))
		equal(s, "names", s.names(metav1.ListOptions{}), []string{"other"})
	}},
	{"A dry run stores nothing", func(s subject) {
		before := s.create("w")
		must(s.Create(ctx, newWidget("other"), metav1.CreateOptions{DryRun: dryRun}))(s)
		must(s.Patch(ctx, "w", types.MergePatchType, []byte(`{"spec":{"color":"red"}}`), metav1.PatchOptions{DryRun: dryRun}))(s)
		check(s, s.Delete(ctx, "w", metav1.DeleteOptions{DryRun: dryRun}))
		equal(s, "names and color", append(s.names(metav1.ListOptions{}), s.stored().Spec.Color), []string{"w", before.Spec.Color})
	}},
	{"List takes label and field selectors", func(s subject) {
		s.create("other")
		s.create("w")
		must(s.merge(`{"metadata":{"labels":{"a":"b"}},"spec":{"color":"red"}}`))(s)
		for _, opts := range []metav1.ListOptions{{LabelSelector: "a=b"}, {FieldSelector: "metadata.name=w"}, {FieldSelector: "spec.color=red"}} {
			equal(s, "names", s.names(opts), []string{"w"})
		}
		refused(s, errorOf(s.List(ctx, metav1.ListOptions{FieldSelector: "spec.replicas=1"})), "400 BadRequest")
	}},
	{"A watch follows its selector", func(s subject) {
		events := s.watchFromNow(metav1.ListOptions{LabelSelector: "a=b"})
		defer events.Stop()
		s.create("w")
		must(s.merge(`{"metadata":{"labels":{"a":"b"}}}`))(s)
		must(s.merge(`{"metadata":{"labels":{"a":"c"}}}`))(s)
		equal(s, "events", []watch.EventType{nextEvent(s, events).Type, nextEvent(s, events).Type}, []watch.EventType{watch.Added, watch.Deleted})
	}},
	{"A watch holds more than 100 unread events", func(s subject) {
		events := s.watchFromNow(metav1.ListOptions{})
		defer events.Stop()
		for i := range 150 {
			s.create(fmt.Sprint("w", i))
		}
		for i := range 150 {
			equal(s, "name", nextEvent(s, events).Object.(metav1.Object).GetName(), fmt.Sprint("w", i))
		}
	}},
}
