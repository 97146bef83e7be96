package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	demov1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/ctrlclient"
	"example.com/demo/pkg/client/ctrlclient/fake"
)

func TestOnlyTheHelperCreatesAStatus(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := demov1.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	c := fake.NewStrictClient(scheme)
	plain := &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", GenerateName: "w"}}
	plain.Status.Phase = "New"
	helped := plain.DeepCopy()
	if err := ctrlclient.CreateWithStatus(t.Context(), c, helped); err != nil || helped.Status.Phase != "New" {
		t.Errorf("CreateWithStatus gave %+v, %v", helped, err)
	}
	if err := c.Create(t.Context(), plain); err != nil || plain.Status.Phase != "" {
		t.Errorf("Create gave %+v, %v", plain, err)
	}
}
