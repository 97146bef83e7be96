package use

import (
	"encoding/json"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	v1 "example.com/demo/api/v1"
	"example.com/demo/api/v1alpha1"
	"example.com/demo/api/v1beta1"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, spec T, want string) {
	t.Helper()
	got, err := json.Marshal(spec)
	if err != nil || string(got) != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}

func TestThreeVersions(t *testing.T) {
	const spec = `{"team":"t","replicas":2,"mode":"Fast","network":{"port":80,"host":"h"},` +
		`"rules":[{"name":"a","note":"1"},{"name":"b","note":"2"}],"groups":{"Slow":[{"max":2,"min":1}]},"limit":{"max":4,"min":3},` +
		`"maxSurge":5,"waitSeconds":90,"volumes":[{"name":"y","path":"/y"},{"name":"x"}],"unlike":true}`
	scheme := runtime.NewScheme()
	check(t, v1alpha1.RegisterConversions(scheme))
	check(t, v1beta1.RegisterConversions(scheme))
	beta, hub, alpha := &v1beta1.Widget{}, &v1.Widget{}, &v1alpha1.Widget{}
	check(t, json.Unmarshal([]byte(spec), &beta.Spec))

	check(t, scheme.Convert(beta, hub, nil))
	expect(t, hub.Spec, `{"team":"t","replicas":2,"mode":"Fast","port":80,"rules":[{"id":"a"},{"id":"b"}],`+
		`"groups":{"Slow":[{"min":1,"max":2}]},"limit":{"min":3,"max":4},"rollout":{"surge":{"max":5}},"wait":"1m30s",`+
		`"volumes":{"x":{},"y":{"path":"/y"}}}`)

	check(t, scheme.Convert(hub, alpha, nil))
	alpha.Spec.Color = "red"
	check(t, scheme.Convert(alpha, hub, nil))
	check(t, scheme.Convert(hub, beta, nil))
	expect(t, beta.Spec, spec)

	// The keys of the hub's list serve the other version too.
	hub.Spec.Rules = []v1.Rule{{ID: "b", Audits: true}}
	hub.Spec.Port = 0
	check(t, scheme.Convert(hub, beta, nil))
	expect(t, beta.Spec.Rules, `[{"name":"b","note":"2"}]`)
	expect(t, beta.Spec.Network, `{"host":"h"}`)

	check(t, scheme.Convert(beta, hub, nil))
	check(t, scheme.Convert(hub, alpha, nil))
	expect(t, alpha.Spec, `{"color":"red"}`)
}
