package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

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
