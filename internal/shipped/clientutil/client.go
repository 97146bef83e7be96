// Package clientutil holds the status, scale and ownership logic that the typed
// clients of all kinds share.
package clientutil

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
)

// Object is a pointer to a kind.
type Object interface {
	comparable
	runtime.Object
	metav1.Object
}

// Client is the part of client-go's generic client, real or fake, that is used here.
type Client[T Object] interface {
	Get(ctx context.Context, name string, opts metav1.GetOptions) (T, error)
	Watch(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error)
	Create(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error)
	UpdateStatus(ctx context.Context, obj T, opts metav1.UpdateOptions) (T, error)
	Patch(ctx context.Context, name string, pt types.PatchType, data []byte, opts metav1.PatchOptions, subresources ...string) (T, error)
}

const (
	// conflictTries lets one writer among dozens get through, and ends in
	// about seven seconds.
	conflictTries = 100
	// resendTries outlasts a change of the CRD, about two seconds.
	resendTries = 30
)

// retry calls try until its error is not one to repeat on, or the tries or the
// context run out.
func retry[T any](ctx context.Context, tries int, repeatOn func(error) bool, try func() (T, error)) (T, error) {
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		result, err := try()
		if tries--; err == nil || tries == 0 || !repeatOn(err) {
			return result, err
		}
		select {
		case <-ctx.Done():
			return result, errors.Join(ctx.Err(), err)
		case <-time.After(wait.Jitter(pause, 1)):
		}
	}
}

// isInterrupted reports whether a request broke off without an answer, so that
// the server may or may not have carried it out.
func isInterrupted(err error) bool {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code := status.Status().Code
		return code == http.StatusBadGateway || code == http.StatusServiceUnavailable || code == http.StatusGatewayTimeout || apierrors.IsServerTimeout(err)
	}
	var request *url.Error
	var network *net.OpError
	return err != nil && (errors.As(err, &request) || errors.As(err, &network) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		utilnet.IsProbableEOF(err) || utilnet.IsConnectionReset(err) || utilnet.IsHTTP2ConnectionLost(err) ||
		strings.Contains(err.Error(), "stream error") || strings.Contains(err.Error(), "when reading response body"))
}

func get[T Object](ctx context.Context, client Client[T], name string) (T, error) {
	return retry(ctx, resendTries, isInterrupted, func() (T, error) { return client.Get(ctx, name, metav1.GetOptions{}) })
}

type patchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// setField returns a JSON patch that sets one field. With a resourceVersion,
// it conflicts if the object has changed since.
func setField(path string, value any, resourceVersion string) ([]byte, error) {
	operations := []patchOperation{{"add", path, value}}
	if resourceVersion != "" {
		operations = append(operations, patchOperation{"replace", "/metadata/resourceVersion", resourceVersion})
	}
	return json.Marshal(operations)
}
