package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	demov1 "github.com/crdsmith/crdsmith/examples/api/v1"
	"github.com/crdsmith/crdsmith/examples/pkg/client/clientset/versioned"
)

var (
	sequences = flag.Uint64("sequences", 300, "number of random sequences to play on the server and the strict fake")
	firstSeed = flag.Uint64("seed", 1, "seed of the first sequence")
)

const stepsPerSequence = 20

func TestTheStrictFakeAgreesWithTheServer(t *testing.T) {
	outcomes := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*sequences; seed++ {
		// Managers are ordered by the second of their last write, and a new order
		// is a change. So a sequence counts only if it ran within one second, or agreed.
		for tries := 1; ; tries++ {
			began := time.Now()
			difference := play(t, seed, outcomes)
			if difference == "" {
				break
			}
			if began.Unix() == time.Now().Unix() || tries == 5 {
				t.Fatalf("-seed %d: %s", seed, difference)
			}
			outcomes["sequences played again"]++
			time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
		}
	}
	t.Logf("%d operations: %v", *sequences*stepsPerSequence, outcomes)
}

// play returns the first difference in one sequence, if there is any.
func play(t *testing.T, seed uint64, outcomes map[string]int) string {
	namespace := newNamespace(t)
	onServer, onFake := newSide(t, admin, namespace), newSide(t, newStrict(), namespace)
	defer onServer.close()
	defer onFake.close()
	var log []string
	for step := range uint64(stepsPerSequence + 1) {
		var want, got, operation, outcome string
		if step < stepsPerSequence {
			operation, outcome, want = onServer.step(dice{rand.New(rand.NewPCG(seed, step))})
			_, _, got = onFake.step(dice{rand.New(rand.NewPCG(seed, step))})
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
	return s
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
	if err == nil && result != nil {
		seen += "result " + s.describe(result) + "\n"
	}
	before := s.current
	s.current = map[string]string{}
	for _, item := range must(s.List(ctx, metav1.ListOptions{}))(s).Items {
		seen += "stored " + s.describe(&item) + "\n"
		if s.current[item.Name] = item.ResourceVersion; before[item.Name] != item.ResourceVersion {
			s.history[item.Name] = append(s.history[item.Name], &item)
		}
	}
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
