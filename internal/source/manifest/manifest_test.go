package manifest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func read(text string) (objects []Object, err error) {
	for _, document := range Split("f", []byte(text)) {
		values, err := document.Values()
		if err != nil {
			return nil, err
		}
		for _, value := range values {
			objects = append(objects, value.Objects()...)
		}
	}
	return objects, nil
}

func TestLocate(t *testing.T) {
	for text, want := range map[string]string{
		"---\n# a comment\n--- # another\na:\n  - x\n  - b: 1\n": "f:6:5",
		"\ufeffa:\r\n  - x\r\n  - b: 1\r\n":                      "f:3:5",
		"c: &c {b: 1}\na: [x, {<<: *c}]":                         "f:1:8",
		"c: &c {b: 1}\na: [x, {<<: *c, b: 2}]":                   "f:2:17",
		"a: {0x1: {b: 1}}":                                       "f:1:11",
		"a: [x, {}]":                                             "f:1:8",
		"kind: List\nitems:\n- a: [x, {b: 1}]":                   "f:3:11",
		`{"é": 1} {"a": ["\ud83d\ude00\/\\ud", {"b": 1}]}`:       "f:1:40",
		"[1,\n\t{\"a\": [0, {\"b\": 1}]}]":                       "f:2:13",
	} {
		objects, err := read(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if got := objects[len(objects)-1].Locate("a", "1", "b").String(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestKeysAreComparedAsKubectlNamesThem(t *testing.T) {
	for text, want := range map[string]string{
		`{on: a, "true": b}`:  "true at f:1:9",
		`{Yes: a, y: b}`:      "true at f:1:10",
		`{010: a, 8: b}`:      "8 at f:1:10",
		`{&k a: b, *k : c}`:   "a at f:1:11",
		`{on: a, "on": b}`:    "",
		`{!!str on: a, y: b}`: "",
	} {
		objects, err := read(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		got := ""
		for _, repeat := range objects[0].Repeats() {
			got += fmt.Sprint(repeat.Key, " at ", repeat.Pos)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnUnreadableDocumentNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"{~: a}":          "a key is null, a list or a mapping",
		"{[a]: b}":        "a key is null, a list or a mapping",
		"a\x00:\x00 \x00": "save it as UTF-8",
		"a: caf\xe9 x":    "save it as UTF-8",
	} {
		if _, err := read(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestStepsTellKeysWithDotsApart(t *testing.T) {
	content := map[string]any{"a": map[string]any{"b": 1, "b.c": []any{map[string]any{"d[0]": 1}}}}
	for path, want := range map[string][]string{
		"a.b":             {"a", "b", ""},
		".a.b":            {"a", "b", ""},
		"a.b.c[0].d[0]":   {"a", "b.c", "0", "d[0]", ""},
		"a[b.c][0][d[0]]": {"a", "b.c", "0", "d[0]", ""},
		"a.missing":       {"a", "missing"},
	} {
		if steps, rest := Steps(content, path); !slices.Equal(append(steps, rest), want) {
			t.Errorf("%s: got %q and %q", path, steps, rest)
		}
	}
}

func TestTheAliasesOfAllDocumentsShareOneLimit(t *testing.T) {
	document := fmt.Sprintf("a: &a %s\nb: [%s]\n---\n", strings.Repeat("x", 1<<16), strings.Repeat("*a,", 20))
	if _, err := read(strings.Repeat(document, 3)); err != nil {
		t.Error(err)
	}
	if _, err := read(strings.Repeat(document, 4)); err == nil || !strings.Contains(err.Error(), "aliases") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("a: &a {b: [1, 2]}\nc: {<<: [*a]}\n---\nkind: List\nitems: [{a: 1}, null]")
	f.Add(`{"a": {"b": 1, "b": 2}} [{"kind": "AList", "items": [1]}]`)
	f.Fuzz(func(t *testing.T, text string) {
		objects, _ := read(text)
		for _, object := range objects {
			object.Repeats()
			if !json.Valid(object.JSON) || object.Locate("a", "b", "0").Line < 1 {
				t.Errorf("got %s at %s", object.JSON, object.Locate("a", "b", "0"))
			}
		}
	})
}
