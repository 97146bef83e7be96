package breaking

import (
	"encoding/json"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

func without[T comparable](all, removed []T) []T {
	return slices.DeleteFunc(slices.Clone(all), sets.New(removed...).Has)
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// keysOfBoth returns the keys that are in either map, sorted.
func keysOfBoth[V any](a, b map[string]V) []string {
	return sets.List(sets.KeySet(a).Union(sets.KeySet(b)))
}

// canonical makes JSON comparable whatever its spacing, key order and 1.0s.
func canonical(value *apiextensionsv1.JSON) string {
	var decoded any
	if value == nil || json.Unmarshal(value.Raw, &decoded) != nil {
		return "none"
	}
	// Large integers would collide as floats.
	if text := strings.TrimSpace(string(value.Raw)); strings.Trim(text, "-0123456789") == "" {
		return text
	}
	text, _ := json.Marshal(decoded)
	return string(text)
}
