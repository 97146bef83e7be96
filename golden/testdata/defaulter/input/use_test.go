package demo

import (
	"encoding/json"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	v1 "example.com/demo/api/v1"
	"example.com/demo/other"
)

func TestASchemeDefaultsTheItemsOfAGeneratedList(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := v1.RegisterDefaults(scheme); err != nil {
		t.Fatal(err)
	}
	list := &v1.WidgetList{Items: []v1.Widget{{Grid: [][]other.Limit{{{}, {Most: 3}}}}}}
	scheme.Default(list)
	const want = `{"metadata":{},"grid":[[{"most":10},{"most":3}]],"surge":"25%","limit":{"most":10},` +
		"\"quotes\":[\"`\"]," + `"path":"a/b"}`
	if got, _ := json.Marshal(list.Items[0]); string(got) != want {
		t.Errorf("got %s", got)
	}
}
