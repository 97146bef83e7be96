package ctools

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestALongEnumHasTheValuesOfOneParse(t *testing.T) {
	form := builtins()["kubebuilder:validation:Enum"].Form
	plain := []string{"a", "Word", "17", "1.5", "true", `"b;c"`, `""`, "a/b", "1e3", "x-y"}
	odd := []string{"-1", "{a,b}", "{a;b}", "`r;s`", `"q\";r"`, "two words", `"open`, "", "a,b", "it's"}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		values := make([]string, 300+random.IntN(1000))
		for i := range values {
			values[i] = plain[random.IntN(len(plain))]
		}
		if seed%2 == 0 {
			values[random.IntN(len(values))] = odd[random.IntN(len(odd))]
		}
		text := "+kubebuilder:validation:Enum=" + strings.Join(values, ";")
		want, wantErr := form.definition.Parse(text)
		got, err := form.parseGuarded(text)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: got %v, %v; want %v, %v", seed, got, err, want, wantErr)
		}
	}
}
