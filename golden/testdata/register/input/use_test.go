package demo

import (
	"testing"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/scheme"
)

func TestTheClientsKnowTheKindAndItsList(t *testing.T) {
	for _, kind := range []string{"Widget", "WidgetList", "ListOptions"} {
		if !scheme.Scheme.Recognizes(v1.SchemeGroupVersion.WithKind(kind)) {
			t.Errorf("%s is not registered", kind)
		}
	}
}
