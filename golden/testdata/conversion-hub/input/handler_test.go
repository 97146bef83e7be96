package use

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/demo/pkg/client/conversion"
)

func TestOtherKindsArePassedOn(t *testing.T) {
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
	for kind, isPassedOn := range map[string]bool{"Widget": false, "Gadget": true} {
		review := `{"request":{"desiredAPIVersion":"demo.example.com/v1","objects":[{"apiVersion":"demo.example.com/v1beta1","kind":"` + kind + `"}]}}`
		answer := httptest.NewRecorder()
		conversion.HandlerOr(echo).ServeHTTP(answer, httptest.NewRequest("POST", "/", strings.NewReader(review)))
		if text := answer.Body.String(); (text == review) != isPassedOn || strings.Contains(text, "Success") == isPassedOn {
			t.Errorf("%s: %s", kind, text)
		}
	}
}
