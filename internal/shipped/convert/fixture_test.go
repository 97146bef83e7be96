package convert

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/conversion"
)

// The tests' kind has the versions rich and poor, which is the hub. A hand-written function for the
// spec makes seconds of an amount and a unit, and sorts one list.

type richSpec struct {
	Wait   *wait  `json:"wait,omitempty"`
	Sorted []port `json:"sorted,omitempty"`
	Note   string `json:"note,omitempty"`
}

type wait struct {
	Amount int    `json:"amount,omitempty"`
	Unit   string `json:"unit,omitempty"`
}

type port struct {
	Name   string `json:"name,omitempty"`
	Secret string `json:"secret,omitempty"`
}

type poorSpec struct {
	Seconds int        `json:"seconds,omitempty"`
	Sorted  []poorPort `json:"sorted,omitempty"`
}

type poorPort struct {
	Name string `json:"name,omitempty"`
}

func impoverish(in *richSpec, out *poorSpec, _ conversion.Scope) error {
	for _, p := range in.Sorted {
		out.Sorted = append(out.Sorted, poorPort{p.Name})
	}
	slices.SortStableFunc(out.Sorted, func(a, b poorPort) int { return strings.Compare(a.Name, b.Name) })
	if in.Wait == nil {
		return nil
	}
	factor, isKnown := map[string]int{"": 1, "m": 60}[in.Wait.Unit]
	if !isKnown {
		return errors.New("unknown unit")
	}
	out.Seconds = in.Wait.Amount * factor
	return nil
}

func enrich(in *poorSpec, out *richSpec, _ conversion.Scope) error {
	for _, p := range in.Sorted {
		out.Sorted = append(out.Sorted, port{Name: p.Name})
	}
	if in.Seconds != 0 {
		out.Wait = &wait{Amount: in.Seconds}
	}
	return nil
}

func testKind() *Kind {
	rootOf := func(isRich bool) *Field {
		portOf := func() *Field {
			f := &Field{Form: Struct, Fields: []*Field{{Name: "name"}, {Name: "number"}}}
			if isRich {
				f.Fields = append(f.Fields, &Field{Name: "secret", Extra: "secret"})
			}
			return f
		}
		spec := &Field{Name: "spec", Form: Struct, Stays: true, Fields: []*Field{
			{Name: "ports", Form: List, Keys: []string{"name"}, Each: portOf()},
			{Name: "unkeyed", Form: List, Each: portOf()},
			{Name: "sorted", Form: List, Keys: []string{"name"}, Each: portOf()},
			{Name: "byName", Form: Map, Each: portOf()},
			{Name: "main", Form: Struct, Fields: portOf().Fields},
			{Name: "enabled", KeepsZero: isRich, DropsZero: !isRich},
			{Name: "free"},
		}}
		status := &Field{Name: "status", Form: Struct, Fields: []*Field{{Name: "ports", Form: List, Keys: []string{"name"}, Each: portOf()}}}
		if isRich {
			spec.ToHub, spec.FromHub = "impoverish", "enrich"
			spec.Fields = append(spec.Fields, &Field{Name: "wait", Extra: "wait"}, &Field{Name: "note", Extra: "note"})
		} else {
			spec.Fields = append(spec.Fields, &Field{Name: "seconds"})
		}
		return &Field{Form: Struct, Fields: []*Field{spec, status}}
	}
	k := &Kind{Group: "example.com", Name: "Test", Versions: []*Version{{Name: "rich", Root: rootOf(true)}, {Name: "poor", Root: rootOf(false)}}}
	Provide[struct {
		Spec richSpec `json:"spec"`
	}](k, "rich", Functions{"impoverish": Func(impoverish), "enrich": Func(enrich)})
	return k
}

const savedOfRich = "conversion.example.com/rich"

func objectOf(version, spec string, annotations object) object {
	obj := object{"apiVersion": "example.com/" + version, "spec": decode(spec)}
	if annotations != nil {
		obj["metadata"] = object{"annotations": annotations}
	}
	return obj
}

func converted(t testing.TB, obj object, version string) object {
	t.Helper()
	before := string(encode(obj))
	result, err := testKind().Convert(obj, version)
	if err != nil || string(encode(obj)) != before {
		t.Fatalf("%s: the conversion has failed or changed its input: %v", before, err)
	}
	return result
}

func problemsOf(obj object) string {
	text, _ := get(obj, "metadata", "annotations", "conversion.example.com/problems").(string)
	return text
}

func expect(t *testing.T, obj object, spec, problem string) {
	t.Helper()
	if !equal(obj["spec"], decode(spec)) {
		t.Errorf("got  %s\nwant %s", encode(obj["spec"]), spec)
	}
	if got := problemsOf(obj); !strings.Contains(got, problem) || problem == "" && got != "" {
		t.Errorf("got the problems %q, want %q", got, problem)
	}
}
