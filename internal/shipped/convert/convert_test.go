package convert

import (
	"fmt"
	"strings"
	"testing"
)

func TestSavedValuesReturnUnlessTheirPlaceIsEdited(t *testing.T) {
	for name, c := range map[string]struct{ original, edit, want, problem string }{
		"a field of one version survives an edit": {
			`{"note":"n"}`, `{"seconds":5}`, `{"wait":{"amount":5},"note":"n"}`, ""},
		"an amount keeps its unit": {
			`{"wait":{"amount":5,"unit":"m"}}`, `{"seconds":300,"free":1}`, `{"wait":{"amount":5,"unit":"m"},"free":1}`, ""},
		"a saved unit is not put on an edited amount": {
			`{"wait":{"amount":5,"unit":"m"},"note":"n"}`, `{"seconds":400}`, `{"wait":{"amount":400},"note":"n"}`, ""},
		"a function does not drop what Go would": {
			`{"free":{"a":[]},"sorted":[]}`, `{"free":{"b":0},"sorted":[]}`, `{"free":{"b":0},"sorted":[]}`, ""},
		"a false that a Go client drops comes back": {`{"enabled":false}`, `{}`, `{"enabled":false}`, ""},
		"items are found by key": {
			`{"ports":[{"name":"a","secret":"1"},{"name":"b","secret":"2"}]}`,
			`{"ports":[{"name":"c"},{"name":"b","number":9}]}`,
			`{"ports":[{"name":"c"},{"name":"b","number":9,"secret":"2"}]}`, ""},
		"an empty key is a key, sent or not": {
			`{"ports":[{"name":"","secret":"1"},{"name":"b"}]}`,
			`{"ports":[{"name":"b"},{"number":9}]}`,
			`{"ports":[{"name":"b"},{"number":9,"secret":"1"}]}`, ""},
		"without keys, an item may move, grow or go": {
			`{"unkeyed":[{"name":"a","secret":"1"},{"name":"b","secret":"2"},{"name":"c","secret":"3"}]}`,
			`{"unkeyed":[{"name":"b"},{"name":"a","number":9}]}`,
			`{"unkeyed":[{"name":"b","secret":"2"},{"name":"a","number":9,"secret":"1"}]}`, ""},
		"without keys, an edit is a guess": {
			`{"unkeyed":[{"name":"a","number":1,"secret":"1"},{"name":"b","number":2,"secret":"2"}]}`,
			`{"unkeyed":[{"name":"b","number":4},{"name":"a","number":3}]}`,
			`{"unkeyed":[{"name":"b","number":4,"secret":"2"},{"name":"a","number":3,"secret":"1"}]}`, "has no keys"},
		"so is the removal of a twin": {
			`{"unkeyed":[{"name":"a","secret":"1"},{"name":"a","secret":"2"}]}`,
			`{"unkeyed":[{"name":"a"}]}`, `{"unkeyed":[{"name":"a","secret":"1"}]}`, "has no keys"},
		"twins keep their order": {
			`{"unkeyed":[{"name":"a"},{"name":"a","secret":"2"}]}`,
			`{"unkeyed":[{"name":"a"},{"name":"a"},{"name":"b"}]}`,
			`{"unkeyed":[{"name":"a"},{"name":"a","secret":"2"},{"name":"b"}]}`, ""},
		"a list that a function sorts is not mixed up": {
			`{"sorted":[{"name":"b","secret":"2"},{"name":"a","secret":"1"}]}`,
			`{"sorted":[{"name":"b"},{"name":"c"}]}`, `{"sorted":[{"name":"b","secret":"2"},{"name":"c"}]}`, ""},
		"entries are found by key": {
			`{"byName":{"a":{"secret":"1"},"b":{"secret":"2"}}}`,
			`{"byName":{"b":{"number":9}}}`, `{"byName":{"b":{"number":9,"secret":"2"}}}`, ""},
		"a struct that is removed stays so": {`{"main":{"number":1,"secret":"1"}}`, `{}`, `{}`, ""},
		"one that an apply has emptied is not removed": {
			`{"main":{"number":1,"secret":"1"}}`, `{"main":null}`, `{"main":{"secret":"1"}}`, ""},
		"a value that a function refuses stays in its version": {
			`{"wait":{"amount":5,"unit":"?"}}`, `{"free":1}`, `{"wait":{"amount":5,"unit":"?"},"free":1}`, ""},
		"a field that the table lacks is saved": {`{"newer":1}`, `{"free":1}`, `{"newer":1,"free":1}`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			poor := converted(t, objectOf("rich", c.original, nil), "poor")
			expect(t, converted(t, poor, "rich"), c.original, "")
			poor["spec"] = decode(c.edit)
			expect(t, converted(t, poor, "rich"), c.want, c.problem)
		})
	}
}

// Clusters store these texts. A change to them needs a new format, and they must still open.
func TestStoredFormatsOpen(t *testing.T) {
	const original = `{"wait":{"amount":5,"unit":"m"},"note":"n","ports":[{"name":"a","secret":"1"}],` +
		`"unkeyed":[{"name":"b","secret":"2"}],"byName":{"k":{"secret":"3"}}}`
	const plain = `{"seconds":300,"ports":[{"name":"a"}],"unkeyed":[{"name":"b"}],"byName":{"k":{}}}`
	const format1 = `{"format":1,"in":{"spec":{"in":{"byName":{"in":{"k":{"in":{"secret":{"value":"3"}}}}},"note":{"value":"n"},` +
		`"ports":{"in":{"name=a":{"in":{"secret":{"value":"1"}}}}},` +
		`"unkeyed":{"in":{"#4990ff99be213c83#1":{"in":{"secret":{"value":"2"}}}}},` +
		`"wait":{"in":{"amount":{"value":5,"was":"983bd614bb5afece"},"unit":{"value":"m"}}}}}}}`
	const format2 = `{"format":2,"guarded":true,"in":{"spec":{"in":{"byName":{"in":{"k":{"in":{"secret":{"value":"3"}}}}},"note":{"value":"n"},` +
		`"ports":{"items":[{"key":{"name":"a"},"in":{"secret":{"value":"1"}}}]},` +
		`"unkeyed":{"items":[{"has":"468fc100f9","in":{"secret":{"value":"2"}}}]},` +
		`"wait":{"in":{"amount":{"value":5,"was":"983bd614bb5afece"},"unit":{"value":"m"}}}}}}}`
	for _, text := range []string{format1, format2} {
		expect(t, converted(t, objectOf("poor", plain, object{savedOfRich: text}), "rich"), original, "")
	}
	if written := get(converted(t, objectOf("rich", original, nil), "poor"), "metadata", "annotations", savedOfRich); written != format2 {
		t.Errorf("wrote %s", written)
	}
	if !strings.HasPrefix(format2, GuardedPrefix) {
		t.Error("the policy would not see that the note needs its guard")
	}
}

func TestAnObjectThatBothVersionsHoldGetsNoAnnotation(t *testing.T) {
	poor := converted(t, objectOf("rich", `{"wait":{"amount":5},"ports":[{"name":"a"}]}`, object{savedOfRich: "left by a copy"}), "poor")
	if !equal(poor["metadata"], object{}) {
		t.Errorf("got %v", poor["metadata"])
	}
}

func TestAForgedAnnotationChangesNothingUnseen(t *testing.T) {
	const spec = `{"seconds":5,"main":{"number":1}}`
	const plain = `{"wait":{"amount":5},"main":{"number":1}}`
	inSpec := func(nodes string) string { return `{"format":2,"in":{"spec":{"in":{` + nodes + `}}}}` }
	for text, c := range map[string]struct{ want, problem string }{
		inSpec(`"main":{"in":{"number":{"value":2,"was":"` + digest(int64(1)) + `"}}}`): {plain, ""},
		inSpec(`"wait":{"in":{"unit":{"value":"m"}}}`):                                  {plain, ""},
		inSpec(`"free":{"value":1}`):                                                    {`{"wait":{"amount":5},"main":{"number":1},"free":1}`, "has that field too"},
		inSpec(`"note":{"value":5}`):                                                    {plain, "is damaged"},
		`{"format":2,"in":{"status":{"in":{"ports":{"items":[]}}}}}`:                    {plain, Dormant},
		`{"format":2,"in":{"metadata":{"value":{"name":"x"}}}}`:                         {plain, ""},
		`{"format":3}`: {plain, "is damaged"},
		`{"format":2`:  {plain, "is damaged"},
	} {
		rich := converted(t, objectOf("poor", spec, object{savedOfRich: text}), "rich")
		expect(t, rich, c.want, c.problem)
		if kept := get(rich, "metadata", "annotations", savedOfRich+".damaged"); (kept == text) != (c.problem == "is damaged") {
			t.Errorf("%s: set aside %v", text, kept)
		}
	}
}

func TestManyForgedValuesAreGivenUpOn(t *testing.T) {
	var entries, forgeries []string
	for i := range 1000 {
		entries = append(entries, fmt.Sprintf(`"%d":{"number":1}`, i))
		forgeries = append(forgeries, fmt.Sprintf(`"%d":{"in":{"number":{"value":2,"was":%q}}}`, i, digest(int64(1))))
	}
	spec := `{"byName":{` + strings.Join(entries, ",") + `}}`
	text := `{"format":2,"in":{"spec":{"in":{"byName":{"in":{` + strings.Join(forgeries, ",") + `}}}}}}`
	expect(t, converted(t, objectOf("poor", spec, object{savedOfRich: text}), "rich"), spec, "too many")
}

func TestAnnotationsThatDoNotFitTravelInLabels(t *testing.T) {
	own := object{"own": strings.Repeat("x", annotationLimit-10)}
	poor := converted(t, objectOf("rich", `{"note":"n"}`, own), "poor")
	if !equal(get(poor, "metadata", "annotations"), own) || !isSet(get(poor, "metadata", "labels")) {
		t.Errorf("got the labels %v", get(poor, "metadata", "labels"))
	}
	rich := converted(t, poor, "rich")
	expect(t, rich, `{"note":"n"}`, "")
	if !equal(rich["metadata"], object{"annotations": own}) {
		t.Errorf("the labels %v are left", get(rich, "metadata", "labels"))
	}
}

// A panic would fail every List that has the object.
func FuzzAnnotation(f *testing.F) {
	const spec = `{"seconds":5,"ports":[{"name":"a"}],"unkeyed":[{"name":"b"},{}],"byName":{"k":{}},"free":[1,[2]]}`
	for _, nodes := range []string{
		`"ports":{"items":[null,{"key":{"name":"a"},"unset":true},{"has":"x","value":1}],"order":[0]}`,
		`"unkeyed":{"items":[{"has":"","in":{"a":null}}],"order":[1,0],"was":"empty"}`,
		`"free":{"in":{"a=b":{"in":{"#ab#1":{}}}},"new":true}`,
		`"byName":{"value":{"k":null,"l":[]}},"wait":{"unset":true,"was":"empty"},"ports":{"value":[5]}`,
	} {
		f.Add(`{"format":1,"in":{"spec":{"in":{` + nodes + `}}}}`)
		f.Add(`{"format":2,"in":{"spec":{"in":{` + nodes + `}}}}`)
	}
	f.Fuzz(func(t *testing.T, text string) {
		poor := converted(t, converted(t, objectOf("poor", spec, object{savedOfRich: text}), "rich"), "poor")
		if get(poor, "spec", "seconds") != int64(5) {
			t.Errorf("the annotation has changed the object to %s", encode(poor))
		}
	})
}
