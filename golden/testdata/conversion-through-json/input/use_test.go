package demo

import (
	"encoding/json"
	"testing"

	v1 "example.com/demo/api/v1"
	"example.com/demo/api/v1beta1"
)

func TestWhatJSONChangesIsKept(t *testing.T) {
	unchanged := func(*v1beta1.JobSpec) {}
	for _, c := range []struct {
		stored string
		edit   func(*v1beta1.JobSpec)
		want   string
	}{
		{`{}`, unchanged, `{}`},
		{`{"limit":"0","quota":{"disk":"0"}}`, unchanged, `{"limit":"0","quota":{"disk":"0"}}`},
		{`{"allow":[],"deny":[]}`, unchanged, `{"allow":[],"deny":[]}`},
		{`{}`, func(s *v1beta1.JobSpec) { s.Limit.Set(2) }, `{"limit":"2"}`},
		{`{"tls":{"insecure":true}}`, unchanged, `{"tls":{"insecure":true}}`},
		{`{"tls":{"secret":"s","insecure":true}}`, func(s *v1beta1.JobSpec) { s.TLS = v1beta1.TLS{} }, `{"tls":{"insecure":true}}`},
		{`{"users":[{"ref":{"name":"a"},"admin":true}]}`, func(s *v1beta1.JobSpec) { s.Users[0].Team = "t" },
			`{"users":[{"ref":{"name":"a"},"team":"t","admin":true}]}`},
	} {
		var stored, written v1.Job
		var converted, read v1beta1.Job
		must(t, json.Unmarshal([]byte(c.stored), &stored.Spec))
		must(t, v1beta1.Convert_v1_Job_To_v1beta1_Job(&stored, &converted, nil))
		sent, err := json.Marshal(&converted)
		must(t, err)
		must(t, json.Unmarshal(sent, &read))
		c.edit(&read.Spec)
		must(t, v1beta1.Convert_v1beta1_Job_To_v1_Job(&read, &written, nil))
		if got, _ := json.Marshal(written.Spec); string(got) != c.want {
			t.Errorf("%s: got %s, want %s", c.stored, got, c.want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
