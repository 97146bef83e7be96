package e2e

import (
	"net/http"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"k8s.io/client-go/rest"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

type interceptor func(request *http.Request, next http.RoundTripper) (*http.Response, error)

// clientThrough returns a client whose requests pass through intercept.
func clientThrough(intercept interceptor) versioned.Interface {
	return versioned.NewForConfigOrDie(configThrough(intercept))
}

func configThrough(intercept interceptor) *rest.Config {
	config := rest.CopyConfig(server.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) { return intercept(request, next) })
	})
	return config
}

// recordingClient returns a client, and a function that returns its requests since the last call.
func recordingClient() (versioned.Interface, func() []string) {
	var requests []string
	client := clientThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		requests = append(requests, request.Method+" "+filepath.Base(request.URL.Path))
		return next.RoundTrip(request)
	})
	return client, func() []string {
		recent := requests
		requests = nil
		return recent
	}
}

func resetFirstPut() interceptor {
	var done atomic.Bool
	return func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		if request.Method == http.MethodPut && !done.Swap(true) {
			return nil, syscall.ECONNRESET
		}
		return next.RoundTrip(request)
	}
}
