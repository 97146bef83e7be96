package e2e

import (
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
)

var (
	get    metav1.GetOptions
	create metav1.CreateOptions
	update metav1.UpdateOptions
	patch  metav1.PatchOptions
	dryRun = []string{metav1.DryRunAll}
)

func as(manager string) metav1.ApplyOptions { return metav1.ApplyOptions{FieldManager: manager} }
func named(name string) metav1.ObjectMeta   { return metav1.ObjectMeta{Name: name} }

func newWidget(name string) *demov1.Widget {
	return &demov1.Widget{ObjectMeta: named(name), Spec: demov1.WidgetSpec{Replicas: new(int32(1))}}
}

func toJSON[T any](t reporter, value T) string { return string(must(json.Marshal(value))(t)) }

// owners lists who has fields, as manager/operation/subresource.
func owners(obj metav1.Object) []string {
	var all []string
	for _, entry := range obj.GetManagedFields() {
		all = append(all, fmt.Sprint(entry.Manager, "/", entry.Operation, "/", entry.Subresource))
	}
	return slices.Sorted(slices.Values(all))
}
