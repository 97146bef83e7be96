package demo

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned"
	"example.com/demo/pkg/client/clientset/versioned/fake"
)

var cactus = &v1.Cactus{ObjectMeta: metav1.ObjectMeta{Name: "a"}}

func TestTheURLComesFromTheCRD(t *testing.T) {
	var got string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got = r.Method + " " + r.URL.Path
		w.Header().Set("Content-Type", "application/json")
		io.Copy(w, r.Body)
	}))
	defer server.Close()
	_, err := versioned.NewForConfigOrDie(&rest.Config{Host: server.URL}).MyShopV1().Cactuses().UpdateStatus(t.Context(), cactus, metav1.UpdateOptions{})
	if want := "PUT /apis/my-shop.example.com/v1/cacti/a/status"; err != nil || got != want {
		t.Fatalf("sent %s (%v), want %s", got, err, want)
	}
}

func TestEveryFakeFindsASeededObject(t *testing.T) {
	for _, c := range []*fake.Clientset{fake.NewSimpleClientset(cactus), fake.NewClientset(cactus), fake.NewStrictClientset(cactus)} {
		if _, err := c.MyShopV1().Cactuses().Get(t.Context(), "a", metav1.GetOptions{}); err != nil {
			t.Error(err)
		}
	}
}
