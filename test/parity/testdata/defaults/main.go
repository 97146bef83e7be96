// This program prints seeded random objects of each registered kind, with their defaults.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/randfill"

	shopv1 "example.com/corpus/apis/shop/v1"
	"example.com/corpus/apis/workloads"
)

func main() {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(shopv1.Install, appsv1.AddToScheme, workloads.RegisterDefaults)
	check(builder.AddToScheme(scheme))
	byName := func(x, y schema.GroupVersionKind) int { return strings.Compare(x.String(), y.String()) }
	for _, kind := range slices.SortedFunc(maps.Keys(scheme.AllKnownTypes()), byName) {
		if !strings.HasSuffix(kind.Kind, "Options") && kind.Kind != "WatchEvent" {
			printObjects(scheme, kind)
		} else {
			fmt.Println(kind, "is registered")
		}
	}
}

func printObjects(scheme *runtime.Scheme, kind schema.GroupVersionKind) {
	for seed := range int64(50) {
		object, err := scheme.New(kind)
		check(err)
		fill(object, seed)
		before := object.DeepCopyObject()
		scheme.Default(object)
		if reflect.DeepEqual(before, object) {
			fmt.Println(kind, seed, "is unchanged")
			continue
		}
		text, err := json.Marshal(object)
		check(err)
		fmt.Println(kind, seed, "becomes", string(text))
	}
}

// fill leaves many values zero, since those are what defaults replace.
func fill(object runtime.Object, seed int64) {
	randfill.NewWithSeed(seed).NilChance(0.3).NumElements(0, 2).MaxDepth(14).Funcs(
		func(text *string, c randfill.Continue) { *text = []string{"", "set"}[c.Intn(2)] },
		func(mode *shopv1.Mode, c randfill.Continue) { *mode = []shopv1.Mode{"", "Slow"}[c.Intn(2)] },
		func(unit *shopv1.Unit, c randfill.Continue) { *unit = []shopv1.Unit{"", "kg"}[c.Intn(2)] },
		func(number *int, c randfill.Continue) { *number = c.Intn(2) * 9 },
		func(number *int32, c randfill.Continue) { *number = c.Int31n(2) * 9 },
		func(number *float64, c randfill.Continue) { *number = float64(c.Intn(2)) },
		// Random bytes are no JSON, and an interface cannot be filled.
		func(*metav1.FieldsV1, randfill.Continue) {},
		func(*runtime.RawExtension, randfill.Continue) {},
	).Fill(object)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
