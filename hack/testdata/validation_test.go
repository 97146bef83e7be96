package demo

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func TestValidation(t *testing.T) {
	widget := &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "w"}}
	widgets := fake.NewStrictClientset(widget).DemoV1().Widgets("ns")
	for spec, isInvalid := range map[string]bool{
		`{"replicas":2,"limit":3}`: false,
		`{"replicas":3,"limit":2}`: true,
		`{"size":"medium"}`:        true,
	} {
		_, err := widgets.Patch(t.Context(), "w", types.MergePatchType, []byte(`{"spec":`+spec+`}`), metav1.PatchOptions{})
		if isInvalid != apierrors.IsInvalid(err) || !isInvalid && err != nil {
			t.Errorf("%s: got %v", spec, err)
		}
	}
}
