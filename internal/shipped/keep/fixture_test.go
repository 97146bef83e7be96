package keep

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/conversion"
)

// rich is a version with all that poor lacks.
type rich struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Wait    wait            `json:"wait,omitzero"`
	Ports   []port          `json:"ports,omitempty"`
	Unkeyed []port          `json:"unkeyed,omitempty"`
	Sorted  []port          `json:"sorted,omitempty"`
	ByName  map[string]port `json:"byName,omitempty"`
	Main    *port           `json:"main,omitempty"`
	Moved   *port           `json:"moved,omitempty"`
	Note    string          `json:"note,omitempty"`
}

type wait struct {
	Amount int    `json:"amount,omitempty"`
	Unit   string `json:"unit,omitempty"`
}

type port struct {
	Name   string `json:"name,omitempty"`
	Number int    `json:"number,omitempty"`
	Secret string `json:"secret,omitempty"`
}

type poor struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Seconds     int                 `json:"seconds,omitempty"`
	Ports       []poorPort          `json:"ports,omitempty"`
	Unkeyed     []poorPort          `json:"unkeyed,omitempty"`
	Sorted      []poorPort          `json:"sorted,omitempty"`
	ByName      map[string]poorPort `json:"byName,omitempty"`
	Main        *poorPort           `json:"main,omitempty"`
	MovedNumber int                 `json:"movedNumber,omitempty"`
}

type poorPort struct {
	Name   string `json:"name,omitempty"`
	Number int    `json:"number,omitempty"`
}

func (r *rich) DeepCopy() *rich { return parse[rich](text(r)) }
func (p *poor) DeepCopy() *poor { return parse[poor](text(p)) }

func text[T any](object *T) string {
	encoded, err := json.Marshal(object)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func parse[T any](encoded string) *T {
	object := new(T)
	if err := json.Unmarshal([]byte(encoded), object); err != nil {
		panic(err)
	}
	return object
}

func impoverish(in *rich, out *poor, _ conversion.Scope) error {
	*out = *parse[poor](text(in))
	factor, isKnown := map[string]int{"": 1, "m": 60}[in.Wait.Unit]
	if !isKnown {
		return errors.New("unknown unit")
	}
	out.Seconds = in.Wait.Amount * factor
	slices.SortStableFunc(out.Sorted, func(a, b poorPort) int { return strings.Compare(a.Name, b.Name) })
	if in.Moved != nil {
		out.MovedNumber = in.Moved.Number
	}
	return nil
}

func enrich(in *poor, out *rich, _ conversion.Scope) error {
	*out = *parse[rich](text(in))
	out.Wait.Amount = in.Seconds
	if in.MovedNumber != 0 {
		out.Moved = &port{Number: in.MovedNumber}
	}
	return nil
}

var (
	ofRich = &conversionVersion{
		annotation: "conversion.example.com/rich",
		keys:       map[string][]string{".ports": {"name"}, ".sorted": {"name"}},
		unseen:     map[string]bool{".moved": true},
	}
	ofPoor = &conversionVersion{annotation: "conversion.example.com/poor"}

	toPoor = conversionWay[rich, poor, *rich, *poor]{from: ofRich, to: ofPoor, forth: impoverish, back: enrich}
	toRich = conversionWay[poor, rich, *poor, *rich]{from: ofPoor, to: ofRich, forth: enrich, back: impoverish, isWrite: true}
)

// edited returns an object after its fields have been replaced in the other version.
func edited(t *testing.T, original, edit string) string {
	t.Helper()
	converted, returned := new(poor), new(rich)
	if err := toPoor.convert(parse[rich](original), converted, nil); err != nil {
		t.Fatal(err)
	}
	if edit != "" {
		annotations := converted.Annotations
		converted = parse[poor](edit)
		converted.Annotations = annotations
	}
	if err := toRich.convert(converted, returned, nil); err != nil {
		t.Fatal(err)
	}
	return text(returned)
}
