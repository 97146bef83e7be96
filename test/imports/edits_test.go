package imports

import (
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
)

// checkEdits has Go read each object, change it and write it. Whatever the change, a later reader must see that change. After a
// small edit, all the rest must be written as it was read, too.
func checkEdits(t *testing.T, dir string, samples []sample, r random) {
	t.Helper()
	var questions []question
	var isSmall []bool
	for i, s := range samples {
		if edited := r.withSmallEdit(s); edited != nil {
			questions, isSmall = append(questions, question{s.stored, edited}), append(isSmall, true)
		}
		if i > 0 && samples[i-1].name() == s.name() {
			questions, isSmall = append(questions, question{s.stored, samples[i-1].stored}), append(isSmall, false)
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

// withSmallEdit returns a copy of an object with one edit below spec or status, or nil if there is nothing to edit.
func (r random) withSmallEdit(s sample) map[string]any {
	edited := runtime.DeepCopyJSON(s.stored)
	var edits []func()
	for _, name := range s.typedFields {
		edits = append(edits, editsOf(edited[name], func(value any) { edited[name] = value })...)
	}
	if len(edits) == 0 {
		return nil
	}
	pick(r, edits...)()
	return edited
}

// editsOf returns the edits that could be made to a value or its parts: to change a word, to cut a list short, and to reverse a list.
func editsOf(value any, set func(any)) (edits []func()) {
	switch value := value.(type) {
	case string:
		// No other string is sure not to be a quantity, a time or base64.
		if value == "Ready" || value == "a" {
			edits = append(edits, func() { set("edited") })
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			edits = append(edits, editsOf(value[name], func(field any) { value[name] = field })...)
		}
	case []any:
		for i := range value {
			edits = append(edits, editsOf(value[i], func(item any) { value[i] = item })...)
		}
		if len(value) > 1 {
			edits = append(edits, func() { set(value[:len(value)-1]) })
		}
		if len(value) > 1 && haveOwnNames(value) {
			edits = append(edits, func() { slices.Reverse(value) })
		}
	}
	return edits
}

// haveOwnNames says that Go can tell the items apart.
func haveOwnNames(items []any) bool {
	names := sets.New[string]()
	for _, item := range items {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		names.Insert(name)
	}
	return names.Len() == len(items)
}
