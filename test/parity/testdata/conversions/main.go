// This program prints what seeded random objects convert to.
package main

import (
	"encoding/json"
	"fmt"
	"net/url"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/api/apps/v1beta2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/randfill"

	"example.com/corpus/apis/shop"
	shopv1 "example.com/corpus/apis/shop/v1"
	"example.com/corpus/apis/workloads"
)

var scheme = runtime.NewScheme()

func main() {
	check(shopv1.SchemeBuilder.AddToScheme(scheme))
	check(workloads.SchemeBuilder.AddToScheme(scheme))
	for seed := range int64(100) {
		bothWays[shopv1.Store, shop.Store](seed)
		bothWays[shopv1.StoreList, shop.StoreList](seed)
		bothWays[v1beta2.Deployment, appsv1.Deployment](seed)
		bothWays[v1beta2.StatefulSetSpec, appsv1.StatefulSetSpec](seed)
	}
	show(&url.Values{"name": {"a", "b"}, "tags": {"c", "d"}, "wait": {"true"}, "limit": {"5"}}, &shopv1.Query{})
	show(&url.Values{}, &shopv1.Query{Name: "stale", Tags: []string{"stale"}, Wait: true, Limit: new(int64)})
	show(&shopv1.Range{Min: 1, Max: 2}, &shop.Range{})
}

func bothWays[A, B any](seed int64) {
	show(random[A](seed), new(B))
	show(random[B](seed), new(A))
}

func random[T any](seed int64) *T {
	object := new(T)
	randfill.NewWithSeed(seed).NilChance(0.3).NumElements(0, 2).MaxDepth(9).Funcs(
		// Random bytes are no JSON, and an interface cannot be filled.
		func(*metav1.FieldsV1, randfill.Continue) {},
		func(*runtime.RawExtension, randfill.Continue) {},
	).Fill(object)
	return object
}

func show[In, Out any](in *In, out *Out) {
	check(scheme.Convert(in, out, nil))
	text, err := json.Marshal(out)
	check(err)
	fmt.Printf("%T %s\n", out, text)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
