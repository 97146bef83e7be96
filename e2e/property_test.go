package e2e

import (
	"cmp"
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
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/e2e/api/v1"
	"github.com/crdsmith/crdsmith/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/e2e/pkg/client/clientset/versioned/fake"
	strictfake "github.com/crdsmith/crdsmith/e2e/pkg/client/ctrlclient/fake"
	"github.com/crdsmith/crdsmith/e2e/pkg/client/unvalidated"
)

var (
	sequences = flag.Uint64("sequences", 300, "number of random sequences to play on the server and the strict fake")
	firstSeed = flag.Uint64("seed", 1, "seed of the first sequence")
)

const stepsPerSequence = 20

// rareSeeds are always played. Each reaches a state that comes up once in thousands of sequences.
var rareSeeds = []uint64{
	7638, // an apply leaves an empty map of labels in storage
	8250, // a second delete stores the defaults that a scale write has left out
}

// contest is one way of comparing a strict fake with the server.
type contest struct {
	onServer versioned.Interface
	newFake  func(stored ...client.Object) versioned.Interface
	// validates says that the fake does, so that objects may be invalid.
	validates bool
	// outlaws, if set, gives some sequences invalid objects to start with.
	outlaws *outlaws
}

func TestTheStrictFakeAgreesWithTheServer(t *testing.T) {
	typed := func(stored ...client.Object) versioned.Interface {
		c := fake.NewStrictClientset()
		for _, obj := range stored {
			check(t, c.Tracker().Add(obj))
		}
		return c
	}
	ofRuntime := func(stored ...client.Object) versioned.Interface {
		return throughRuntime(strictfake.NewStrictClient(runtimeScheme(), stored...))
	}
	withoutValidation := func(newFake func(...client.Object) versioned.Interface) func(...client.Object) versioned.Interface {
		return func(...client.Object) versioned.Interface {
			return unvalidated.New(func() versioned.Interface { return newFake() })
		}
	}
	runtimeAdmin, pool := throughRuntime(runtimeClient(t, server.Config)), &outlaws{}
	contests := []contest{
		{admin, typed, true, pool},
		{runtimeAdmin, ofRuntime, true, pool},
		{admin, withoutValidation(typed), false, nil},
		{runtimeAdmin, withoutValidation(ofRuntime), false, nil},
	}
	outcomes := map[string]int{}
	seeds := slices.Clone(rareSeeds)
	for i := range *sequences {
		seeds = append(seeds, *firstSeed+i)
	}
	for _, seed := range seeds {
		contests[seed%uint64(len(contests))].settle(t, seed, outcomes)
	}
	t.Logf("%d operations: %v", len(seeds)*stepsPerSequence, outcomes)
}

// settle fails the test if a sequence shows a difference. Managers are ordered by the second
// of their last write, and a new order is a change. So it must have run within one second.
func (c contest) settle(t *testing.T, seed uint64, outcomes map[string]int) {
	for tries := 1; ; tries++ {
		namespace, stored := c.start(t, seed)
		began := time.Now()
		difference := c.play(t, seed, namespace, stored, outcomes)
		if difference == "" {
			return
		}
		if began.Unix() == time.Now().Unix() || tries == 5 {
			t.Errorf("-seed %d: %s", seed, difference)
			return
		}
		outcomes["sequences played again"]++
		time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	}
}

// start returns a namespace of the server's, and what it holds.
func (c contest) start(t *testing.T, seed uint64) (string, []client.Object) {
	if c.outlaws == nil || seed%5 != 0 {
		return newNamespace(t), nil
	}
	stored := c.outlaws.take(t)
	return stored[0].GetNamespace(), stored
}

// play returns the first difference in one sequence, if there is any.
func (c contest) play(t *testing.T, seed uint64, namespace string, stored []client.Object, outcomes map[string]int) string {
	onServer, onFake := newSide(t, c.onServer, namespace), newSide(t, c.newFake(stored...), namespace)
	defer onServer.close()
	defer onFake.close()
	var log []string
	for step := range uint64(stepsPerSequence + 1) {
		var want, got, operation, outcome string
		if step < stepsPerSequence {
			operation, outcome, want = onServer.step(dice{rand.New(rand.NewPCG(seed, step)), c.validates})
			_, _, got = onFake.step(dice{rand.New(rand.NewPCG(seed, step)), c.validates})
			outcomes[outcome]++
		} else {
			operation, want, got = "the rest of the events", onServer.finish(), onFake.finish()
		}
		if log = append(log, operation+": "+outcome); got != want {
			return fmt.Sprintf("after\n  %s\n(-server +fake)\n%s", strings.Join(log, "\n  "), gocmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")))
		}
	}
	return ""
}

// side is the server or the fake, and all that a client has seen of it.
type side struct {
	subject
	all, selected watch.Interface
	// history holds every version of each widget, and current the last list.
	history map[string][]*demov1.Widget
	current map[string]string
	// numbers replaces UIDs and resourceVersions by their order of appearance.
	numbers map[string]string
}

func newSide(t *testing.T, client versioned.Interface, namespace string) *side {
	s := &side{subject: subjectOf(t, client, namespace), history: map[string][]*demov1.Widget{}, current: map[string]string{}, numbers: map[string]string{"": ""}}
	s.all, s.selected = s.watchFromNow(metav1.ListOptions{}), s.watchFromNow(metav1.ListOptions{LabelSelector: "tier=x", FieldSelector: "spec.color=blue"})
	s.look()
	return s
}

// look lists and remembers the widgets.
func (s *side) look() (seen string) {
	before := s.current
	s.current = map[string]string{}
	for _, item := range s.list(metav1.ListOptions{}).Items {
		seen += "stored " + s.describe(&item) + "\n"
		s.current[item.Name] = item.ResourceVersion
		if before[item.Name] != item.ResourceVersion {
			s.history[item.Name] = append(s.history[item.Name], &item)
		}
	}
	return seen
}

// causesOf lists why validation has refused a request. Their wording differs between releases.
func causesOf(err error) string {
	var refusal apierrors.APIStatus
	if !errors.As(err, &refusal) || refusal.Status().Details == nil || refusal.Status().Details.Kind != "Widget" {
		return ""
	}
	var causes []string
	for _, cause := range refusal.Status().Details.Causes {
		if server.Kubeconfig != nil || strings.HasPrefix(cause.Field, "metadata.") {
			cause.Message = "" // or it holds a UID or a time
		}
		causes = append(causes, fmt.Sprintln("cause", cause.Type, cause.Field, cause.Message))
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(causes))), "")
}

// close leaves nothing behind, since lists slow down with the objects in all namespaces.
func (s *side) close() {
	s.all.Stop()
	s.selected.Stop()
	check(s, s.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
	for _, name := range s.names(metav1.ListOptions{}) {
		must(s.Patch(ctx, name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), patch))(s)
	}
}

// step returns an operation's result, the objects after it and its events.
func (s *side) step(d dice) (operation, outcome, seen string) {
	operation, result, err := s.operate(d)
	seen = codeOf(err) + "\n"
	if d.mayBeInvalid {
		seen += causesOf(err)
	}
	if err == nil && result != nil {
		seen += "result " + s.describe(result) + "\n"
	}
	before := s.current
	seen += s.look()
	// Events come until a client's cache would equal the list.
	var events []string
	for cached := maps.Clone(before); !maps.Equal(cached, s.current); {
		event := nextEvent(s, s.all)
		widget := event.Object.(*demov1.Widget)
		if event.Type == watch.Deleted {
			delete(cached, widget.Name)
		} else {
			cached[widget.Name] = widget.ResourceVersion
		}
		events = append(events, fmt.Sprintln(event.Type, s.describe(widget)))
	}
	return operation, codeOf(err), seen + strings.Join(events, "")
}

// finish reads both watches up to a last object, which shows surplus events too.
func (s *side) finish() (seen string) {
	must(s.Create(ctx, &demov1.Widget{
		ObjectMeta: metav1.ObjectMeta{Name: "last", Labels: map[string]string{"tier": "x"}}, Spec: demov1.WidgetSpec{Color: "blue"},
	}, create))(s)
	for _, events := range []watch.Interface{s.all, s.selected} {
		for name := ""; name != "last"; {
			event := nextEvent(s, events)
			name = event.Object.(metav1.Object).GetName()
			seen += fmt.Sprintln(event.Type, s.describe(event.Object))
		}
	}
	return seen
}

func (s *side) number(value string) string {
	if _, known := s.numbers[value]; !known {
		s.numbers[value] = fmt.Sprint("#", len(s.numbers))
	}
	return s.numbers[value]
}

// describe returns an object's JSON without what may differ: times, UIDs, the
// numbers in resourceVersions and generated names.
func (s *side) describe(obj runtime.Object) (text string) {
	if list, isList := obj.(*demov1.WidgetList); isList {
		if list.RemainingItemCount != nil {
			text = fmt.Sprintln(*list.RemainingItemCount, "more after")
		}
		for _, item := range list.Items {
			text += s.describe(&item)
		}
		return text
	}
	obj = obj.DeepCopyObject()
	meta := obj.(metav1.Object)
	meta.SetUID(types.UID(s.number(string(meta.GetUID()))))
	meta.SetResourceVersion(s.number(meta.GetResourceVersion()))
	if created := meta.GetCreationTimestamp(); !created.IsZero() {
		meta.SetCreationTimestamp(metav1.Unix(0, 0))
	}
	if meta.GetDeletionTimestamp() != nil {
		meta.SetDeletionTimestamp(new(metav1.Unix(0, 0)))
	}
	if meta.GetGenerateName() != "" {
		meta.SetName(fmt.Sprint(meta.GetGenerateName(), len(meta.GetName())))
	}
	entries := meta.GetManagedFields()
	for i := range entries {
		entries[i].Time = nil
	}
	slices.SortFunc(entries, func(a, b metav1.ManagedFieldsEntry) int {
		return cmp.Or(cmp.Compare(a.Manager, b.Manager), cmp.Compare(a.Operation, b.Operation), cmp.Compare(a.Subresource, b.Subresource))
	})
	return strings.ReplaceAll(toJSON(s, obj), `{"manager"`, "\n"+`{"manager"`)
}
