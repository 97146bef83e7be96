package imports

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// checkEdits has Go read each object, change it and write it. Whatever the change, a later reader must see that change. After a
// small edit, all the rest must be written as it was read, too.
func checkEdits(t *testing.T, dir string, samples []sample, r random) {
	t.Helper()
	var questions []question
	var isSmall []bool
	for i, s := range samples {
		if edited := r.withOneEdit(s, smallEdits); edited != nil {
			questions, isSmall = append(questions, question{Read: s.stored, Edited: edited}), append(isSmall, true)
		}
		if i > 0 && samples[i-1].name() == s.name() {
			questions, isSmall = append(questions, question{Read: s.stored, Edited: samples[i-1].stored}), append(isSmall, false)
		}
	}
	t.Logf("%d edits", len(questions))
	if !slices.Contains(isSmall, true) || !slices.Contains(isSmall, false) {
		t.Fatal("the objects are too few to edit")
	}
	failures := failures{}
	for i, a := range ask(t, dir, questions) {
		name := sample{stored: questions[i].Read}.name()
		if isSmall[i] {
			failures.report(t, name, difference("after an edit, ", questions[i].Edited, parse(t, a.Object)))
		}
		failures.report(t, name, difference("for a later reader, ", parse(t, a.Meant), parse(t, a.Seen)))
	}
}

// checkClearing has Go unset a field, or set it to zero. The server must store the same as for that edit of the JSON. It holds
// only for the import's own structs, since Kubernetes' structs cannot say a new zero.
func checkClearing(t *testing.T, dir string, samples []sample, r random) {
	t.Helper()
	var questions []question
	var edited []sample
	for _, s := range slices.Repeat(samples, 3) {
		if object := r.withOneEdit(s, clearingEdits); object != nil && create(s.endpoint, object) != nil {
			questions, edited = append(questions, question{Read: s.stored, Edited: object}), append(edited, s)
		}
	}
	t.Logf("%d values cleared", len(questions))
	if len(questions) == 0 {
		t.Fatal("the objects have nothing to clear")
	}
	failures := failures{}
	for i, a := range ask(t, dir, questions) {
		server := edited[i].endpoint
		failures.report(t, edited[i].name(), difference("after clearing, ", create(server, questions[i].Edited), create(server, parse(t, a.Object))))
	}
}

// listEdits are specs of testdata/kubernetes.go, before and after an edit that makes an item hard to recognise.
var listEdits = map[string][2]string{
	"a new item takes the place of another": {
		`"sidecars": [{"name": "a", "env": [{"name": "OLD", "value": ""}]}]`,
		`"sidecars": [{"name": "a", "env": [{"name": "NEW", "valueFrom": {"fieldRef": {"fieldPath": "x"}}}]}]`,
	},
	"an item is renamed": {
		`"sidecars": [{"name": "a", "stdin": false}]`,
		`"sidecars": [{"name": "b", "stdin": false}]`,
	},
	"one item goes while the next is edited": {
		`"sidecars": [{"name": "a", "stdin": false}, {"name": "b", "tty": false}]`,
		`"sidecars": [{"name": "b", "tty": false, "image": "new"}]`,
	},
	"two items have one name": {
		`"service": {"ports": [{"port": 53, "protocol": "TCP", "targetPort": 5353}, {"port": 53, "protocol": "UDP"}]}`,
		`"service": {"ports": [{"port": 53, "protocol": "UDP", "nodePort": 3}]}`,
	},
	"one item goes while the next is renamed": {
		`"sidecars": [{"name": "a", "image": "a"}, {"name": "b", "image": "b", "tty": false}]`,
		`"sidecars": [{"name": "c", "image": "b", "tty": false}]`,
	},
	"a new item comes before an edited one": {
		`"service": {"ports": [{"port": 1}]}`,
		`"service": {"ports": [{"port": 2, "targetPort": 2}, {"port": 1, "nodePort": 3}]}`,
	},
}

func checkListEdits(t *testing.T, dir string) {
	t.Helper()
	workload := func(spec string) map[string]any {
		return parse(t, []byte(`{"apiVersion": "demo.example.com/v1", "kind": "Workload", "spec": {"selector": {}, `+spec+`}}`))
	}
	for name, specs := range listEdits {
		q := question{Read: workload(specs[0]), Edited: workload(specs[1])}
		testmodule.Equal(t, name, parse(t, ask(t, dir, []question{q})[0].Object), q.Edited)
	}
}

// editor returns the edits that could be made to one value. They may call set to replace the value.
type editor func(value any, set func(any)) []func()

// withOneEdit returns a copy of an object with one edit below spec or status, or nil if there is nothing to edit.
func (r random) withOneEdit(s sample, editsOf editor) map[string]any {
	edited := runtime.DeepCopyJSON(s.stored)
	var edits []func()
	var visit func(value any, set func(any))
	visit = func(value any, set func(any)) {
		edits = append(edits, editsOf(value, set)...)
		fields, _ := value.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			visit(fields[name], func(field any) { fields[name] = field })
		}
		items, _ := value.([]any)
		for i := range items {
			visit(items[i], func(item any) { items[i] = item })
		}
	}
	for _, name := range s.typedFields {
		visit(edited[name], func(value any) { edited[name] = value })
	}
	if len(edits) == 0 {
		return nil
	}
	pick(r, edits...)()
	return edited
}

// smallEdits change a word, cut a list short, or reverse a list.
func smallEdits(value any, set func(any)) (edits []func()) {
	// No other string is sure not to be a quantity, a time or base64.
	if value == "Ready" || value == "a" {
		edits = append(edits, func() { set("edited") })
	}
	if items, _ := value.([]any); len(items) > 1 {
		edits = append(edits, func() { set(items[:len(items)-1]) })
		if haveOwnNames(items) {
			edits = append(edits, func() { slices.Reverse(items) })
		}
	}
	return edits
}

// clearingEdits set a value to zero, or remove a field.
func clearingEdits(value any, set func(any)) (edits []func()) {
	switch value {
	case true:
		return []func(){func() { set(false) }}
	case "Ready", "a":
		return []func(){func() { set("") }}
	case int64(1), int64(80), int64(1024):
		return []func(){func() { set(int64(0)) }}
	}
	fields, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		edits = append(edits, func() { delete(fields, name) })
	}
	return edits
}

// sameInGo holds the random values that are another spelling of the same bytes or the same quantity.
var sameInGo = map[string]string{"YR==": "YQ==", "0.5": "500m", "1000m": "1"}

// haveOwnNames says that Go can tell the items apart.
func haveOwnNames(items []any) bool {
	names := sets.New[string]()
	for _, item := range items {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		names.Insert(cmp.Or(sameInGo[name], name))
	}
	return names.Len() == len(items)
}
