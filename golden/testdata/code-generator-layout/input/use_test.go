package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/applyconfigurations/core/v1"

	v1 "example.com/demo/pkg/apis/shop/v1"
	apply "example.com/demo/pkg/generated/applyconfigurations/shop/v1"
	"example.com/demo/pkg/generated/clientset/versioned/fake"
	"example.com/demo/pkg/generated/clientset/versioned/scheme"
)

func TestHandWrittenFilesTakePart(t *testing.T) {
	if got := fake.NewClientset().StoreV1().Carts("a").Where(); got != "a/carts" || scheme.ExtraAddToSchemeCalls == 0 {
		t.Errorf("Where() = %q after %d calls of ExtraAddToScheme", got, scheme.ExtraAddToSchemeCalls)
	}
}

func TestApplyAndScale(t *testing.T) {
	for _, c := range []*fake.Clientset{fake.NewClientset(), fake.NewStrictClientset()} {
		spec := apply.CartSpec().WithSize(2).WithSidecar(corev1.Container().WithName("log"))
		if _, err := c.StoreV1().Carts("a").Apply(t.Context(), apply.Cart("c", "a").WithSpec(spec), metav1.ApplyOptions{FieldManager: "test"}); err != nil {
			t.Fatal(err)
		}
		if scale, err := c.StoreV1().Carts("a").GetScale(t.Context(), "c", metav1.GetOptions{}); err != nil || scale.Spec.Replicas != 2 {
			t.Errorf("GetScale() = %v, %v", scale, err)
		}
	}
}

func TestInterfaceFieldsAreCopiedDeeply(t *testing.T) {
	item := &v1.Item{Tags: []string{"old"}}
	copied := (&v1.Offer{Best: item, Others: map[string][]v1.Priced{"a": {item, nil}}}).DeepCopy()
	item.Tags[0] = "new"
	if copied.Best.(*v1.Item).Tags[0] != "old" || copied.Others["a"][0].(*v1.Item).Tags[0] != "old" || copied.Object != nil {
		t.Errorf("the copy shares memory: %+v", copied)
	}
}
