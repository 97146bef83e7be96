package demo

import (
	"encoding/json"
	"testing"

	core "k8s.io/client-go/applyconfigurations/core/v1"

	widgets "example.com/demo/pkg/client/applyconfiguration/api/v1"
)

func TestAPartOfAnImportedStructIsSentAlone(t *testing.T) {
	sent, err := json.Marshal(widgets.WidgetSpec().WithProbe(core.HTTPGetAction().WithPath("/up")))
	if want := `{"probe":{"path":"/up"}}`; err != nil || string(sent) != want {
		t.Errorf("sent %s (%v), want %s", sent, err, want)
	}
}
