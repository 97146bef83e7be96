package demo

import (
	"encoding/json"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	demov1 "example.com/demo/api/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	clientsetfake "example.com/demo/pkg/client/clientset/versioned/fake"
	"example.com/demo/pkg/client/ctrlclient"
	"example.com/demo/pkg/client/ctrlclient/fake"
)

func TestBuildersSendEveryFieldAsGoDoes(t *testing.T) {
	got, err := json.Marshal(apply.LinkSpec().WithName("a").WithName2("b").WithBytes(5))
	if want := `{"from":"a","to":"b","bytes":"5"}`; string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestMutateStatusKeepsEncodedFields(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := demov1.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	link := &demov1.Link{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "l"}}
	link.Spec.Bytes, link.Status.Digest = 5, "abc"
	err := ctrlclient.MutateStatus(t.Context(), fake.NewStrictClient(scheme, link), link, func(l *demov1.Link) error {
		l.Status.Phase = "Up"
		return nil
	})
	if err != nil || link.Status != (demov1.LinkStatus{Phase: "Up", Digest: "abc"}) || link.Spec.Bytes != 5 {
		t.Errorf("got %+v, %v", link, err)
	}
}

func TestAnUnservedVersionIsNotFound(t *testing.T) {
	_, err := clientsetfake.NewStrictClientset().DemoV1().Chains("ns").List(t.Context(), metav1.ListOptions{})
	if !apierrors.IsNotFound(err) {
		t.Errorf("got %v", err)
	}
}
