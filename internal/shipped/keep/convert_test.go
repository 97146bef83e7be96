package keep

import (
	"fmt"
	"strings"
	"testing"
)

func TestSavedValuesReturnUnlessTheirPlaceIsEdited(t *testing.T) {
	for name, c := range map[string]struct{ original, edit, want string }{
		"a field of one version survives an edit": {
			`{"note":"n"}`, `{"seconds":5}`, `{"wait":{"amount":5},"note":"n"}`},
		"an amount keeps its unit": {
			`{"wait":{"amount":5,"unit":"m"}}`, `{"seconds":300,"movedNumber":1}`, `{"wait":{"amount":5,"unit":"m"},"moved":{"number":1}}`},
		"a saved unit is not put on an edited amount": {
			`{"wait":{"amount":5,"unit":"m"},"note":"n"}`, `{"seconds":400}`, `{"wait":{"amount":400},"note":"n"}`},
		"items are found by key": {
			`{"ports":[{"name":"a","secret":"1"},{"name":"b","secret":"2"}]}`,
			`{"ports":[{"name":"c"},{"name":"b","number":9}]}`,
			`{"ports":[{"name":"c"},{"name":"b","number":9,"secret":"2"}]}`},
		"items that share a key are found by content": {
			`{"ports":[{"name":"a","number":1,"secret":"1"},{"name":"a","number":2,"secret":"2"}]}`,
			`{"ports":[{"name":"a","number":2}]}`,
			`{"ports":[{"name":"a","number":2,"secret":"2"}]}`},
		"a new item with a taken key gets nothing": {
			`{"ports":[{"name":"a","secret":"1"}]}`,
			`{"ports":[{"name":"a"},{"name":"a","number":2}]}`,
			`{"ports":[{"name":"a","secret":"1"},{"name":"a","number":2}]}`},
		"without keys, an item may move but not change": {
			`{"unkeyed":[{"name":"a","secret":"1"},{"name":"b","secret":"2"}]}`,
			`{"unkeyed":[{"name":"b"},{"name":"a","number":9}]}`,
			`{"unkeyed":[{"name":"b","secret":"2"},{"name":"a","number":9}]}`},
		"items that look alike keep their order": {
			`{"unkeyed":[{"name":"a"},{"name":"a","secret":"2"}]}`,
			`{"unkeyed":[{"name":"a"},{"name":"a"},{"name":"b"}]}`,
			`{"unkeyed":[{"name":"a"},{"name":"a","secret":"2"},{"name":"b"}]}`},
		"a list that was sorted is not mixed up": {
			`{"sorted":[{"name":"b"},{"name":"a"}]}`, `{"sorted":[{"name":"a"}]}`, `{"sorted":[{"name":"a"}]}`},
		"entries are found by key": {
			`{"byName":{"a":{"secret":"1"},"b":{"secret":"2"}}}`,
			`{"byName":{"b":{"number":9}}}`,
			`{"byName":{"b":{"number":9,"secret":"2"}}}`},
		"a struct that is removed stays so": {
			`{"main":{"number":1,"secret":"1"}}`, `{}`, `{}`},
		"clearing a moved field keeps its neighbours": {
			`{"moved":{"number":1,"secret":"1"}}`, `{}`, `{"moved":{"secret":"1"}}`},
		"setting a moved field keeps its neighbours": {
			`{"moved":{"secret":"1"}}`, `{"movedNumber":2}`, `{"moved":{"number":2,"secret":"1"}}`},
		"an empty struct is kept": {
			`{"moved":{}}`, `{"seconds":1}`, `{"wait":{"amount":1},"moved":{}}`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := edited(t, c.original, ""); got != c.original {
				t.Errorf("without the edit: got %s, want %s", got, c.original)
			}
			if got := edited(t, c.original, c.edit); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func withAnnotation(object, annotation string) *poor {
	p := parse[poor](object)
	p.Annotations = map[string]string{ofRich.annotation: annotation}
	return p
}

// Clusters store this text. A change to it needs a new format, and this one must still open.
func TestFormat1(t *testing.T) {
	const original = `{"wait":{"amount":5,"unit":"m"},"ports":[{"name":"a","secret":"1"}],` +
		`"unkeyed":[{"name":"b","secret":"2"}],"byName":{"k":{"secret":"3"}},"moved":{"secret":"4"}}`
	const plain = `{"seconds":300,"ports":[{"name":"a"}],"unkeyed":[{"name":"b"}],"byName":{"k":{}}}`
	const annotation = `{"format":1,"in":{"byName":{"in":{"k":{"in":{"secret":{"value":"3"}}}}},` +
		`"moved":{"in":{"secret":{"value":"4"}},"new":true},"ports":{"in":{"name=a":{"in":{"secret":{"value":"1"}}}}},` +
		`"unkeyed":{"in":{"#4990ff99be213c83#1":{"in":{"secret":{"value":"2"}}}}},` +
		`"wait":{"in":{"amount":{"value":5,"was":"983bd614bb5afece"},"unit":{"value":"m"}}}}}`

	written, opened := new(poor), new(rich)
	if err := toPoor.convert(parse[rich](original), written, nil); err != nil || written.Annotations[ofRich.annotation] != annotation {
		t.Errorf("wrote %s, %v", written.Annotations[ofRich.annotation], err)
	}
	if err := toRich.convert(withAnnotation(plain, annotation), opened, nil); err != nil || text(opened) != original {
		t.Errorf("opened %s, %v", text(opened), err)
	}
}

func TestAnObjectThatBothVersionsHoldGetsNoAnnotation(t *testing.T) {
	in, out := parse[rich](`{"wait":{"amount":5},"ports":[{"name":"a"}]}`), new(poor)
	in.Annotations = map[string]string{ofRich.annotation: "left by a copy"}
	if err := toPoor.convert(in, out, nil); err != nil || out.Annotations != nil {
		t.Errorf("got %v, %v", out.Annotations, err)
	}
}

func TestAnAnnotationCannotChangeWhatTheObjectSays(t *testing.T) {
	out := new(rich)
	forged := `{"format":1,"in":{"metadata":{"in":{"name":{"value":"x"}}},"main":{"value":{"number":1}},` +
		`"wait":{"in":{"unit":{"value":"?"}}},"gone":{"value":1},"ports":null,"note":{"value":"n"}}}`
	if err := toRich.convert(withAnnotation(`{}`, forged), out, nil); err != nil || text(out) != `{"note":"n"}` {
		t.Errorf("got %s, %v", text(out), err)
	}
}

func TestDamageFailsAWriteAndIsSetAsideByARead(t *testing.T) {
	var entries, forgeries []string
	for i := range 200 {
		entries = append(entries, fmt.Sprintf(`"%d":{}`, i))
		forgeries = append(forgeries, fmt.Sprintf(`"%d":{"in":{"number":{"value":1}}}`, i))
	}
	for damage, object := range map[string]string{
		``: `{}`, `{"format":1`: `{}`, `[]`: `{}`, `{"format":2}`: `{}`,
		`{"format":1,"in":{"note":{"value":5}}}`:                                     `{}`,
		`{"format":1,"in":{"note":{"in":{"a":{}}}}}`:                                 `{}`,
		`{"format":1,"in":{"byName":{"in":{` + strings.Join(forgeries, ",") + `}}}}`: `{"byName":{` + strings.Join(entries, ",") + `}}`,
	} {
		in, out := withAnnotation(object, damage), new(rich)
		if err := toRich.convert(in, out, nil); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("%.40s: a write gave %v", damage, err)
		}
		if len(damage) > 100 {
			continue
		}
		read := toRich
		read.isWrite = false
		err := read.convert(in, out, nil)
		if kept, isKept := out.Annotations[ofRich.annotation+".damaged"]; err != nil || !isKept || kept != damage {
			t.Errorf("%s: a read gave %v, %v", damage, out.Annotations, err)
		}
	}
}
