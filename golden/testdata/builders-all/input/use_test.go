package demo

import (
	"encoding/json"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"

	demov1 "example.com/demo/api/v1"
	applyv1 "example.com/demo/pkg/client/applyconfiguration/api/v1"
	applyshared "example.com/demo/pkg/client/applyconfiguration/demo/shared"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

func wantJSON(t *testing.T, value any, want string) {
	t.Helper()
	got, err := json.Marshal(value)
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestOnlyWhatIsSetIsSent(t *testing.T) {
	port := applyv1.Port().WithName("a")
	wantJSON(t, applyv1.WidgetSpec().WithPointers(port), `{"pointers":[{"name":"a"}]}`)
	wantJSON(t, applyv1.WidgetSpec().WithNamed(port), `{"named":[{"name":"a"}]}`)
	wantJSON(t, applyv1.WidgetSpec().WithOptional(port), `{"optional":[{"name":"a"}]}`)
	wantJSON(t, applyv1.WidgetSpec().WithLevel(demov1.Level{Name: "high"}), `{"level":"high"}`)
	probe := applyv1.Probe().WithWeight(0).WithGRPC(applycorev1.GRPCAction().WithService("a"))
	wantJSON(t, probe, `{"grpc":{"service":"a"},"weight":0}`)
}

func TestManagersShareStructsOfOtherPackages(t *testing.T) {
	widgets := fake.NewStrictClientset().DemoV1().Widgets("default")
	apply := func(manager string, spec *applyv1.WidgetSpecApplyConfiguration) *demov1.Widget {
		options := metav1.ApplyOptions{FieldManager: manager}
		stored, err := widgets.Apply(t.Context(), applyv1.Widget("w", "default").WithSpec(spec), options)
		if err != nil {
			t.Fatal(err)
		}
		return stored
	}
	apply("first", applyv1.WidgetSpec().
		WithSecret(applycorev1.SecretKeySelector().WithKey("token")).
		WithEndpoint(applyshared.Endpoint().WithURL("u").WithWeight(1)))
	stored := apply("second", applyv1.WidgetSpec().
		WithSecret(applycorev1.SecretKeySelector().WithName("tokens")).
		WithEndpoint(applyshared.Endpoint().WithWeight(1)))
	wantJSON(t, stored.Spec, `{"secret":{"name":"tokens","key":"token"},"endpoint":{"url":"u","weight":1}}`)

	owned, err := applyv1.ExtractWidget(stored, "second")
	if err != nil {
		t.Fatal(err)
	}
	wantJSON(t, owned.Spec, `{"secret":{"name":"tokens"},"endpoint":{"weight":1}}`)
}
