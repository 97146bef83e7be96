package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/api/v1alpha1"
	applyv1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	applyv1alpha1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1alpha1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
	strictfake "github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
)

var versionSequences = flag.Uint64("version-sequences", 40, "number of random sequences to play through two versions")

var queueVersions = []string{"v1", "v1alpha1"}

// Both strict fakes have the same server inside. The random requests go through
// controller-runtime's client, which can send any body.
func TestTheStrictFakesConvertAsTheServerDoes(t *testing.T) {
	mapper := meta.NewDefaultRESTMapper(nil)
	for _, version := range queueVersions {
		mapper.Add(queueKind(version), meta.RESTScopeNamespace)
	}
	options := client.Options{Scheme: runtimeScheme(), Mapper: mapper}
	onServer := must(client.NewWithWatch(server.Config, options))(t)
	outcomes := map[string]int{}
	for i := range *versionSequences {
		seed := *firstSeed + i
		expectNoDifference(t, seed, outcomes, func() (time.Time, string) {
			began := time.Now()
			return began, playVersions(t, seed, onServer, outcomes)
		})
	}
	t.Logf("%d sequences: %v", *versionSequences, outcomes)
}

// playVersions returns the first difference in one sequence, if there is any.
func playVersions(t *testing.T, seed uint64, real client.WithWatch, outcomes map[string]int) string {
	const steps = 12
	namespace := newNamespace(t)
	onServer := newQueueSide(t, real, namespace)
	defer onServer.close()
	onFake := newQueueSide(t, strictfake.NewStrictClient(runtimeScheme()), namespace)
	defer onFake.close()
	var log []string
	for step := range uint64(steps) {
		operation, outcome, want := onServer.step(dice{Rand: rand.New(rand.NewPCG(seed, step))})
		_, _, got := onFake.step(dice{Rand: rand.New(rand.NewPCG(seed, step))})
		outcomes[outcome]++
		log = append(log, operation+": "+outcome)
		if diff := gocmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
			return fmt.Sprintf("after\n  %s\n(-server +fake)\n%s", strings.Join(log, "\n  "), diff)
		}
	}
	return ""
}

// queueSide is the server or the fake, through both versions.
type queueSide struct {
	*testing.T
	client    client.WithWatch
	namespace string
	// events and cached hold each version's watch, and the resourceVersions that it has told of.
	events map[string]watch.Interface
	cached map[string]map[string]string
	// describer numbers the UIDs and resourceVersions.
	describer *side
}

func newQueueSide(t *testing.T, c client.WithWatch, namespace string) *queueSide {
	s := &queueSide{
		T: t, client: c, namespace: namespace,
		events: map[string]watch.Interface{}, cached: map[string]map[string]string{},
		describer: &side{subject: subjectOf(t, admin, namespace), numbers: map[string]string{"": ""}},
	}
	for _, version := range queueVersions {
		fromCache := &client.ListOptions{Namespace: namespace, Raw: &metav1.ListOptions{ResourceVersion: "0"}}
		s.events[version] = must(c.Watch(ctx, newQueueList(version), fromCache))(t)
		s.cached[version] = map[string]string{}
	}
	return s
}

func (s *queueSide) close() {
	for _, events := range s.events {
		events.Stop()
	}
	check(s, s.client.DeleteAllOf(ctx, s.queue("v1", ""), client.InNamespace(s.namespace)))
	release := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`))
	for _, item := range s.list("v1") {
		check(s, s.client.Patch(ctx, &item, release))
	}
}

func queueKind(version string) schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: demov1.GroupVersion.Group, Version: version, Kind: "Queue"}
}

func newQueueList(version string) *unstructured.UnstructuredList {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(queueKind(version).GroupVersion().WithKind("QueueList"))
	return list
}

func (s *queueSide) queue(version, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(queueKind(version))
	obj.SetNamespace(s.namespace)
	obj.SetName(name)
	return obj
}

func (s *queueSide) list(version string) []unstructured.Unstructured {
	list := newQueueList(version)
	check(s, s.client.List(ctx, list, client.InNamespace(s.namespace)))
	return list.Items
}

// step returns an operation's result, and then the objects and the events of each version.
func (s *queueSide) step(d dice) (operation, outcome, seen string) {
	operation, result, err := s.operate(d)
	seen = codeOf(err) + "\n"
	if err == nil && result != nil {
		seen += "result " + s.describer.describe(result) + "\n"
	}
	for _, version := range queueVersions {
		listed := map[string]string{}
		for _, item := range s.list(version) {
			listed[item.GetName()] = item.GetResourceVersion()
			seen += "stored " + s.describer.describe(&item) + "\n"
		}
		for cached := s.cached[version]; !maps.Equal(cached, listed); {
			event := nextEvent(s, s.events[version])
			obj := event.Object.(*unstructured.Unstructured)
			cached[obj.GetName()] = obj.GetResourceVersion()
			if event.Type == watch.Deleted {
				delete(cached, obj.GetName())
			}
			seen += fmt.Sprintln(event.Type, s.describer.describe(obj))
		}
	}
	return operation, codeOf(err), seen
}

func (s *queueSide) operate(d dice) (operation string, result runtime.Object, err error) {
	version, name, manager := pick(d, queueVersions...), pick(d, "a", "a", "a", "a", "b"), pick(d, "m1", "m2", "m3")
	verb := pick(d, "create", "update", "update", "patch", "patch", "apply", "apply", "apply", "apply",
		"update status", "patch status", "apply status", "update scale", "patch scale", "delete")
	// There, a status write ignores the rest of the body only for managers of its own version.
	if isOldServer() {
		verb = strings.TrimSuffix(verb, " status")
	}
	sent := s.queue(version, name)
	maps.Copy(sent.Object, randomQueue(d, version))
	if d.oneIn(5) {
		sent.SetFinalizers([]string{"example.com/hold"})
	}
	body := must(json.Marshal(sent))(s)
	replicas, force, isDry := d.replicas(), d.oneIn(2), d.dryRun()
	operation = fmt.Sprintf("%s by %s (replicas %d, force %t, dry run %v) %s", verb, manager, replicas, force, isDry, body)

	updateOptions := client.UpdateOptions{FieldManager: manager, DryRun: isDry}
	patchOptions := client.PatchOptions{FieldManager: manager, DryRun: isDry}
	change := client.RawPatch(types.MergePatchType, body)
	if strings.HasPrefix(verb, "apply") {
		change, patchOptions.Force = client.RawPatch(types.ApplyPatchType, body), &force
	}
	scale := &autoscalingv1.Scale{
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: s.namespace},
		Spec:       autoscalingv1.ScaleSpec{Replicas: replicas},
	}
	switch verb {
	case "create":
		err = s.client.Create(ctx, sent, &client.CreateOptions{FieldManager: manager, DryRun: isDry})
	case "update":
		err = s.client.Update(ctx, s.onCurrent(d, sent), &updateOptions)
	case "update status":
		options := &client.SubResourceUpdateOptions{UpdateOptions: updateOptions}
		err = s.client.Status().Update(ctx, s.onCurrent(d, sent), options)
	case "patch", "apply":
		err = s.client.Patch(ctx, sent, change, &patchOptions)
	case "patch status", "apply status":
		err = s.client.Status().Patch(ctx, sent, change, &client.SubResourcePatchOptions{PatchOptions: patchOptions})
	case "update scale":
		sent = &unstructured.Unstructured{Object: must(runtime.DefaultUnstructuredConverter.ToUnstructured(scale))(s)}
		sent.SetGroupVersionKind(autoscalingv1.SchemeGroupVersion.WithKind("Scale"))
		options := &client.SubResourceUpdateOptions{UpdateOptions: updateOptions, SubResourceBody: sent}
		err = s.client.SubResource("scale").Update(ctx, s.queue(version, name), options)
	case "patch scale":
		change = client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, replicas))
		options := &client.SubResourcePatchOptions{PatchOptions: patchOptions}
		err = s.client.SubResource("scale").Patch(ctx, sent, change, options)
	default:
		return operation, nil, s.client.Delete(ctx, sent, &client.DeleteOptions{DryRun: isDry})
	}
	return operation, sent, err
}

// onCurrent gives obj the resourceVersion of the stored object, and most often its annotations too.
// Sometimes it becomes that object, so that the write changes nothing.
func (s *queueSide) onCurrent(d dice, obj *unstructured.Unstructured) *unstructured.Unstructured {
	current := s.queue(obj.GroupVersionKind().Version, obj.GetName())
	check(s, client.IgnoreNotFound(s.client.Get(ctx, client.ObjectKeyFromObject(obj), current)))
	obj.SetResourceVersion(current.GetResourceVersion())
	if !d.oneIn(4) {
		obj.SetAnnotations(current.GetAnnotations())
	}
	if d.oneIn(4) {
		obj.Object = current.Object
	}
	return obj
}

// randomQueue returns a spec and a status. Some of their values are invalid, or do not convert.
func randomQueue(d dice, version string) map[string]any {
	lane := func(name string) any {
		fields := map[string][]any{"weight": {0, 1, 2}}
		if version == "v1" {
			fields["paused"] = []any{true, false}
		}
		lane := someOf(d, fields)
		lane["name"] = name
		return lane
	}
	lanes := []any{[]any{lane("x")}, []any{lane("y"), lane("x")}, []any{}}
	if version == "v1" {
		retry := someOf(d, map[string][]any{"limit": {0, 3, 4}, "backoff": {true}})
		return map[string]any{
			"spec": someOf(d, map[string][]any{
				"workers": {0, 1, 2, 2, 3, -1}, "timeoutSeconds": {0, 60, 90}, "retry": {retry}, "lanes": lanes,
			}),
			"status": someOf(d, map[string][]any{"workers": {1, 2}, "waiting": {0, 9}}),
		}
	}
	return map[string]any{
		"spec": someOf(d, map[string][]any{
			"size": {0, 1, 2}, "timeout": {"1m", "60s", "90s", "90s", "9999999h"},
			"retries": {0, 3, 4}, "owner": {"ops", "dev"}, "lanes": lanes,
		}),
		"status": someOf(d, map[string][]any{"size": {1, 2}, "message": {"busy", "idle"}}),
	}
}

// someOf returns about half of the fields, each with one of its values.
func someOf(d dice, fields map[string][]any) map[string]any {
	chosen := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if d.oneIn(2) {
			chosen[name] = pick(d, fields[name]...)
		}
	}
	return chosen
}

func TestTheStrictClientsetServesOneQueueInBothVersions(t *testing.T) {
	story := func(c versioned.Interface, namespace string) (seen []string) {
		old, current := c.DemoV1alpha1().Queues(namespace), c.DemoV1().Queues(namespace)
		note := func(err error) {
			inOld, oldErr := old.Get(ctx, "q", get)
			inCurrent, currentErr := current.Get(ctx, "q", get)
			check(t, errors.Join(oldErr, currentErr))
			seen = append(seen, fmt.Sprint(codeOf(err), inCurrent.Generation, owners(inCurrent), inCurrent.Annotations,
				toJSON(t, inOld.Spec), toJSON(t, inOld.Status), toJSON(t, inCurrent.Spec), toJSON(t, inCurrent.Status)))
		}
		queue := &v1alpha1.Queue{ObjectMeta: named("q"), Spec: v1alpha1.QueueSpec{Timeout: "2m", Owner: "ops"}}
		note(errorOf(old.Create(ctx, queue, create)))
		note(errorOf(current.Create(ctx, &demov1.Queue{ObjectMeta: named("q")}, create)))
		sooner := applyv1.Queue("q", namespace).WithSpec(applyv1.QueueSpec().WithTimeoutSeconds(5))
		note(errorOf(current.Apply(ctx, sooner, as("current"))))
		note(errorOf(current.Apply(ctx, sooner, metav1.ApplyOptions{FieldManager: "current", Force: true})))
		busy := applyv1alpha1.Queue("q", namespace).WithStatus(applyv1alpha1.QueueStatus().WithMessage("busy"))
		note(errorOf(old.ApplyStatus(ctx, busy, as("old"))))
		note(errorOf(old.SetReplicas(ctx, "q", 4, patch)))
		check(t, old.Delete(ctx, "q", metav1.DeleteOptions{}))
		refused(t, errorOf(current.Get(ctx, "q", get)), "404 NotFound")
		return seen
	}
	namespace := newNamespace(t)
	equal(t, "what the fake shows", story(fake.NewStrictClientset(), namespace), story(admin, namespace))
}
