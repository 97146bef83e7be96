package wire_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// The tests load samples_test.go as a package, and ask encoding/json about the same types.
func loadSamples(t *testing.T) func(name string) *wire.Type {
	source := "// +groupName=a.example.com\n" + testmodule.Read(t, ".", "samples_test.go")["samples_test.go"]
	m := fixture.Model(t, fixture.Files{"v1/types.go": source}, deepcopy.Generator)
	return func(name string) *wire.Type { return m.Types.Declared(m.Program.Roots[0].Type(name)) }
}

func keysOf(t *testing.T, sample Sample) []string {
	text, err := json.Marshal(sample)
	testmodule.Check(t, err)
	var object map[string]json.RawMessage
	testmodule.Check(t, json.Unmarshal(text, &object))
	return slices.Sorted(maps.Keys(object))
}

func TestPropertiesAreThoseOfEncodingJSON(t *testing.T) {
	var all, whenUnset []string
	for _, property := range loadSamples(t)("Sample").Properties() {
		all = append(all, property.Name())
		if property.Field().SendsZero() {
			whenUnset = append(whenUnset, property.Name())
		}
	}
	testmodule.Equal(t, "with all set", slices.Sorted(slices.Values(all)), keysOf(t, full()))
	testmodule.Equal(t, "with none set", slices.Sorted(slices.Values(whenUnset)), keysOf(t, Sample{}))
}

func TestAnInstanceIsOneTypeWithItsArgumentsFilledIn(t *testing.T) {
	declared := loadSamples(t)
	pair := declared("Sample").Field("Pair").Type
	testmodule.Equal(t, "its name", pair.Name(), "PairInt32")
	testmodule.Equal(t, "its field", pair.Field("First").Type.Kind, wire.Integer)
	if declared("Pairs").Elem() != pair {
		t.Error("two uses of Pair[int32] are two types")
	}
}
