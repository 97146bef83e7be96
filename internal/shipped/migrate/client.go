package migrate

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
)

// Server sends single requests to an API server. List must cover all namespaces, and must not use a cache.
type Server interface {
	Get(ctx context.Context, ref Ref) (*unstructured.Unstructured, error)
	List(ctx context.Context, ref Ref, opts metav1.ListOptions) (*unstructured.UnstructuredList, error)
	Patch(ctx context.Context, ref Ref, patch Patch) (*unstructured.Unstructured, error)
}

// Ref names a resource in one version, or with Name one of its objects.
type Ref struct {
	Kind                    runtimeschema.GroupVersionKind
	Plural, Namespace, Name string
}

func (r Ref) of(obj *unstructured.Unstructured) Ref {
	r.Namespace, r.Name = obj.GetNamespace(), obj.GetName()
	return r
}

// Patch is a request to the main resource, or with IsStatus to /status.
type Patch struct {
	Type               types.PatchType
	Body               []byte
	Manager            string
	IsStatus, IsDryRun bool
}

// step is one operation of a JSON patch.
type step struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

func (p Patch) withSteps(steps ...step) Patch {
	p.Type = types.JSONPatchType
	p.Body, _ = json.Marshal(steps) // the values have come from JSON
	return p
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Client repeats each request until the server has given a lasting answer.
type Client struct {
	Server      Server
	hasAnswered atomic.Bool
}

const (
	// patience outlasts the restart of a server. One that has never answered gets only firstPatience.
	patience, firstPatience = time.Minute, 2 * time.Second
	// triesAfter500 is low, since a webhook that cannot handle one object gives that answer each time.
	triesAfter500 = 8
	pageSize      = 200
)

func repeat[T any](ctx context.Context, c *Client, request func() (T, error)) (T, error) {
	start, internalErrors := time.Now(), 0
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		result, err := request()
		if err == nil || codeOf(err) != 0 {
			c.hasAnswered.Store(true)
		}
		if codeOf(err) == http.StatusInternalServerError {
			internalErrors++
		}
		isOutOfTime := time.Since(start) > patience || time.Since(start) > firstPatience && !c.hasAnswered.Load()
		if !mayPass(err) || isOutOfTime || internalErrors == triesAfter500 {
			return result, err
		}
		if err := sleep(ctx, wait.Jitter(pause, 0.5)); err != nil {
			return result, err
		}
	}
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}

// Get reads one object.
func (c *Client) Get(ctx context.Context, ref Ref) (*unstructured.Unstructured, error) {
	return repeat(ctx, c, func() (*unstructured.Unstructured, error) { return c.Server.Get(ctx, ref) })
}

// patch may send its request twice, so the patch must be safe to repeat.
func (c *Client) patch(ctx context.Context, ref Ref, patch Patch) (*unstructured.Unstructured, error) {
	return repeat(ctx, c, func() (*unstructured.Unstructured, error) { return c.Server.Patch(ctx, ref, patch) })
}

// EachPage visits every object that exists from the start of the call to its end.
//
// The server forgets the state that a list began with after a few minutes. Its error then has a token
// that goes on after the same object, in the current state. Without such a token, the list starts again.
func (c *Client) EachPage(ctx context.Context, ref Ref, visit func(*unstructured.UnstructuredList) error) error {
	const mostRestarts = 10
	opts := metav1.ListOptions{Limit: pageSize}
	for restarts := 0; ; {
		page, err := repeat(ctx, c, func() (*unstructured.UnstructuredList, error) { return c.Server.List(ctx, ref, opts) })
		if status := statusOf(err); status.Code == http.StatusGone && restarts < mostRestarts {
			if status.Continue == "" || status.Continue == opts.Continue {
				restarts++
			}
			opts.Continue = status.Continue
			continue
		}
		if err == nil {
			err = visit(page)
		}
		if err != nil || page.GetContinue() == "" {
			return err
		}
		opts.Continue = page.GetContinue()
	}
}

// statusOf returns the zero Status for an error that is not the server's.
func statusOf(err error) metav1.Status {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status()
	}
	return metav1.Status{}
}

func codeOf(err error) int32 { return statusOf(err).Code }

// mayPass reports whether the same request may succeed later.
func mayPass(err error) bool {
	if err == nil || strings.Contains(err.Error(), "denied the request") {
		return false
	}
	code := codeOf(err)
	return code == 0 || code == http.StatusTooManyRequests || code >= http.StatusInternalServerError
}

// isOutdated reports whether a patch has failed because the object is no longer as it was read.
func isOutdated(err error) bool {
	hasFailedATest := apierrors.IsInvalid(err) && strings.HasPrefix(statusOf(err).Message, "the server rejected our request")
	return hasFailedATest || apierrors.IsConflict(err) && !strings.Contains(err.Error(), "denied the request")
}

// isDeleted tells the 404 for an object from that for a whole resource.
func isDeleted(err error, obj *unstructured.Unstructured) bool {
	details := statusOf(err).Details
	return apierrors.IsNotFound(err) && details != nil && details.Name == obj.GetName() && !apierrors.IsUnexpectedServerError(err)
}

// IsUnauthorized tells the lack of a permission from the refusal of a webhook, which can be a 403 too.
func IsUnauthorized(err error) bool {
	return apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) && strings.Contains(err.Error(), ` in API group "`)
}

// isAboutOneObject reports whether other objects may fare better.
func isAboutOneObject(err error) bool {
	return codeOf(err) == http.StatusInternalServerError || !mayPass(err) && !IsUnauthorized(err)
}
