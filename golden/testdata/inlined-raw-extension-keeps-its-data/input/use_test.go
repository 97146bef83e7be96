package demo

import (
	"encoding/json"
	"strings"
	"testing"

	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
)

func TestRawDataIsSent(t *testing.T) {
	spec := apply.WidgetSpec()
	spec.Raw = []byte(`{"size":3}`)
	sent, err := json.Marshal(apply.Widget("one", "default").WithSpec(spec))
	if err != nil || !strings.Contains(string(sent), `"spec":{"size":3}`) {
		t.Errorf("got %s, %v", sent, err)
	}
}
