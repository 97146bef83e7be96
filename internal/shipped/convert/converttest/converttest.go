// Package converttest is the generated test of a conversion. It takes seeded objects from one
// version to another and back, and so tries the hand-written functions on the way.
package converttest

import (
	"encoding/json"
	"maps"
	"math/rand"
	"reflect"
	"testing"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

type object = map[string]any

// Version is one side of a conversion.
type Version struct {
	name    string
	schema  *schema
	decodes func(text []byte) bool
}

// NewVersion takes a version's Go type T, its name, and its schema as JSON.
func NewVersion[T any](t *testing.T, name, schemaText string) Version {
	v := Version{name: name, decodes: func(text []byte) bool { return json.Unmarshal(text, new(T)) == nil }}
	if err := utiljson.Unmarshal([]byte(schemaText), &v.schema); err != nil {
		t.Fatal(err)
	}
	return v
}

// Run tests both directions between two versions of the kind with that CRD.
func Run(t *testing.T, crdName string, a, b Version) {
	kind := convert.KindOf(crdName)
	t.Run(a.name, func(t *testing.T) { trip{t, kind, a, b}.run() })
	t.Run(b.name, func(t *testing.T) { trip{t, kind, b, a}.run() })
}

// trip starts in one version.
type trip struct {
	*testing.T
	kind     *convert.Kind
	from, to Version
}

func (t trip) run() {
	for seed := int64(0); seed < 200; seed++ {
		maker := maker{rand.New(rand.NewSource(seed)), append(t.from.schema.words(), t.to.schema.words()...)}
		original, _ := maker.value(t.from.schema).(object)
		if original == nil || !t.from.decodes(encode(original)) {
			continue
		}
		converted, problem := t.convert(original, t.from, t.to)
		// The admission policy refuses such an object, so no client can store it.
		if problem != "" {
			continue
		}
		fault := t.to.schema.faultBeyond(givenIn(original, t.from.schema), "", converted)
		if fault != "" && t.from.schema.fault(original) == "" {
			t.Fatalf("a valid object converts to one that %s refuses: %s; "+
				"correct the function, or let it return an error for such a value\nfrom %s\nto   %s",
				t.to.name, fault, encode(original), encode(contentOf(converted)))
		}
		if t.to.schema.fault(converted) != "" {
			continue
		}
		t.checkFunctions(withoutEmpty(original).(object))
		returned, _ := t.convert(converted, t.to, t.from)
		t.expectSame("a round trip changes the object", original, contentOf(returned))
		t.checkEdit(maker.edit(t.to.schema, converted).(object))
	}
}

// checkFunctions converts without the annotations, which would make up for any mistake. The original must
// have no zero in a field, since omitempty may drop that on the way back, whatever the functions do.
func (t trip) checkFunctions(original object) {
	converted, problem := t.convert(original, t.from, t.to)
	if problem != "" || t.to.schema.fault(converted) != "" {
		return
	}
	first := contentOf(converted)
	returned, problem := t.convert(first, t.to, t.from)
	if problem != "" {
		t.Fatalf("a hand-written function refuses what its twin has made: %s\nfrom %s\nto   %s", problem, encode(original), encode(first))
	}
	again, _ := t.convert(contentOf(returned), t.from, t.to)
	if shared := withoutEmpty(contentOf(again)); !reflect.DeepEqual(shared, withoutEmpty(first)) {
		t.Fatalf("two hand-written functions do not undo each other; correct those for the field that differs\nfrom  %s\nfirst %s\nthen  %s",
			encode(original), encode(first), encode(contentOf(again)))
	}
}

func (t trip) checkEdit(edited object) {
	stored, problem := t.convert(edited, t.to, t.from)
	if problem != "" || !t.to.decodes(encode(edited)) || t.to.schema.fault(edited) != "" {
		return
	}
	read, _ := t.convert(stored, t.from, t.to)
	t.expectSame("an edit is lost", withoutEmpty(contentOf(edited)), withoutEmpty(contentOf(read)))
}

func (t trip) convert(obj object, from, to Version) (converted object, problem string) {
	obj = maps.Clone(obj)
	obj["apiVersion"] = t.kind.Group + "/" + from.name
	converted, err := t.kind.Convert(obj, to.name)
	if err != nil {
		t.Fatal(err)
	}
	annotations, _ := converted["metadata"].(object)["annotations"].(object)
	problem, _ = annotations[convert.Prefix(t.kind.Group)+convert.Problems].(string)
	return converted, problem
}

func (t trip) expectSame(failure string, want, got any) {
	if string(encode(want)) != string(encode(got)) {
		t.Fatalf("%s:\nwant %s\ngot  %s", failure, encode(want), encode(got))
	}
}

func contentOf(obj object) object {
	content := maps.Clone(obj)
	for _, name := range []string{"apiVersion", "kind", "metadata"} {
		delete(content, name)
	}
	return content
}

// withoutEmpty drops the parts of a value that Go does not tell from unset ones.
func withoutEmpty(value any) any {
	switch value := value.(type) {
	case object:
		fields := object{}
		for name, inner := range value {
			switch inner = withoutEmpty(inner); string(encode(inner)) {
			case "null", "false", "0", `""`, "[]", "{}":
			default:
				fields[name] = inner
			}
		}
		return fields
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, withoutEmpty(item))
		}
		return items
	}
	return value
}

// encode takes a value that is made of JSON's types, and so cannot fail.
func encode(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}
