package e2e

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

// answerOverTheWire sends a request to a gateway, which tells client-go to send it again at once.
// An answer made up in memory would not do, since the helpers count what net/http sends.
func answerOverTheWire(request *http.Request, code int) (*http.Response, error) {
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(code)
	}))
	defer gateway.Close()
	diverted, err := http.NewRequestWithContext(request.Context(), request.Method, gateway.URL, nil)
	if err != nil {
		return nil, err
	}
	return gateway.Client().Do(diverted)
}

func throttle(request *http.Request, _ http.RoundTripper) (*http.Response, error) {
	return answerOverTheWire(request, http.StatusTooManyRequests)
}

func refuseAsUnavailable(request *http.Request, _ http.RoundTripper) (*http.Response, error) {
	return answerOverTheWire(request, http.StatusServiceUnavailable)
}

func resetConnection(*http.Request, http.RoundTripper) (*http.Response, error) {
	return nil, syscall.ECONNRESET
}

// storeThenFail lets the server carry a request out, and answers 503 all the same.
func storeThenFail(request *http.Request, next http.RoundTripper) (*http.Response, error) {
	response, err := next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	_ = response.Body.Close()
	return answer(request, http.StatusServiceUnavailable, http.Header{"Retry-After": {"0"}}), nil
}

// spoilingWrites returns a config whose first writes each meet one of the faults.
func spoilingWrites(faults ...interceptor) *rest.Config {
	return configThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		if request.Method == http.MethodGet || len(faults) == 0 {
			return next.RoundTrip(request)
		}
		fault := faults[0]
		faults = faults[1:]
		return fault(request, next)
	})
}

// widgetWriter is the status helpers of one kind of client.
type widgetWriter struct {
	create func(context.Context, *demov1.Widget) error
	mutate func(context.Context, *demov1.Widget, func(*demov1.Widget) error) error
}

var widgetWriters = map[string]func(*testing.T, *rest.Config) widgetWriter{
	"typed": func(_ *testing.T, config *rest.Config) widgetWriter {
		widgets := versioned.NewForConfigOrDie(config).DemoV1().Widgets
		return widgetWriter{
			create: func(ctx context.Context, w *demov1.Widget) error {
				return errorOf(widgets(w.Namespace).CreateWithStatus(ctx, w, create))
			},
			mutate: func(ctx context.Context, w *demov1.Widget, change func(*demov1.Widget) error) error {
				return errorOf(widgets(w.Namespace).MutateStatus(ctx, w.Name, change, update))
			},
		}
	},
	"ctrlclient": func(t *testing.T, config *rest.Config) widgetWriter {
		c := runtimeClient(t, config)
		return widgetWriter{
			create: func(ctx context.Context, w *demov1.Widget) error { return ctrlclient.CreateWithStatus(ctx, c, w) },
			mutate: func(ctx context.Context, w *demov1.Widget, change func(*demov1.Widget) error) error {
				return ctrlclient.MutateStatus(ctx, c, w, change)
			},
		}
	},
}

// storedWidget returns a widget that the server has, in a namespace of its own.
func storedWidget(t *testing.T) *demov1.Widget {
	return must(admin.DemoV1().Widgets(newNamespace(t)).Create(ctx, newWidget("w"), create))(t)
}

func TestTheAnswerAfterA429Stands(t *testing.T) {
	createAgain := func(writer widgetWriter, w *demov1.Widget) error {
		twin := newWidget(w.Name)
		twin.Namespace = w.Namespace
		return writer.create(ctx, twin)
	}
	writeInvalid := func(writer widgetWriter, w *demov1.Widget) error {
		return writer.mutate(ctx, w, func(w *demov1.Widget) error {
			w.Status.Replicas = -1
			return nil
		})
	}
	increment := func(writer widgetWriter, w *demov1.Widget) error { return writer.mutate(ctx, w, addReplica) }
	// client-go gives up after ten resends.
	var always []interceptor
	for range 11 {
		always = append(always, throttle)
	}
	const exists, invalid, throttled = "409 AlreadyExists", "422 Invalid", "429 TooManyRequests"
	for name, test := range map[string]struct {
		write        func(widgetWriter, *demov1.Widget) error
		faults       []interceptor
		want         string
		isUnknown    bool
		wantReplicas int32
	}{
		"429, then exists":       {write: createAgain, faults: []interceptor{throttle}, want: exists},
		"429 twice, then exists": {write: createAgain, faults: []interceptor{throttle, throttle}, want: exists},
		"429, then invalid":      {write: writeInvalid, faults: []interceptor{throttle}, want: invalid},
		"429, then stored":       {write: increment, faults: []interceptor{throttle}, want: "ok", wantReplicas: 1},
		"only 429 to a create":   {write: createAgain, faults: always, want: throttled},
		"only 429 to an update":  {write: increment, faults: always, want: throttled},

		"503, then exists":      {write: createAgain, faults: []interceptor{refuseAsUnavailable}, want: exists, isUnknown: true},
		"503, 429, then exists": {write: createAgain, faults: []interceptor{refuseAsUnavailable, throttle}, want: exists, isUnknown: true},
		"429, 503, then exists": {write: createAgain, faults: []interceptor{throttle, refuseAsUnavailable}, want: exists, isUnknown: true},
		"503, then invalid":     {write: writeInvalid, faults: []interceptor{refuseAsUnavailable}, want: invalid, isUnknown: true},
		"reset, then invalid":   {write: writeInvalid, faults: []interceptor{resetConnection}, want: invalid, isUnknown: true},
		"stored, then only 429": {
			write: increment, faults: append([]interceptor{storeThenFail}, always...), want: throttled, isUnknown: true, wantReplicas: 1,
		},
	} {
		for flavour, newWriter := range widgetWriters {
			t.Run(flavour+", "+name, func(t *testing.T) {
				widget := storedWidget(t)
				err := test.write(newWriter(t, spoilingWrites(test.faults...)), widget)
				refused(t, err, test.want)
				equal(t, "is unknown", errors.Is(err, versioned.ErrOutcomeUnknown), test.isUnknown)
				stored := must(admin.DemoV1().Widgets(widget.Namespace).Get(ctx, "w", get))(t)
				equal(t, "replicas", stored.Status.Replicas, test.wantReplicas)
			})
		}
	}
}

func TestAConflictAfterA429StartsOver(t *testing.T) {
	for flavour, newWriter := range widgetWriters {
		t.Run(flavour, func(t *testing.T) {
			widget := storedWidget(t)
			widgets := admin.DemoV1().Widgets(widget.Namespace)
			// The other write has the same content, so only the 429 shows whose it is.
			overtake := func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
				must(widgets.MutateStatus(ctx, "w", addReplica, update))(t)
				return throttle(request, next)
			}
			check(t, newWriter(t, spoilingWrites(overtake)).mutate(ctx, widget, addReplica))
			equal(t, "replicas", must(widgets.Get(ctx, "w", get))(t).Status.Replicas, 2)
		})
	}
}

func TestACallThatEndsWhileItIsThrottledHasStoredNothing(t *testing.T) {
	for flavour, newWriter := range widgetWriters {
		t.Run(flavour, func(t *testing.T) {
			short, cancel := context.WithCancel(ctx)
			defer cancel()
			throttleAndCancel := func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
				defer cancel()
				return throttle(request, next)
			}
			err := newWriter(t, spoilingWrites(throttleAndCancel)).mutate(short, storedWidget(t), addReplica)
			equal(t, "is cancelled", errors.Is(err, context.Canceled), true)
			equal(t, "is unknown", errors.Is(err, versioned.ErrOutcomeUnknown), false)
		})
	}
}

// retry.RetryOnConflict would otherwise add the replica a second time.
func TestAnUnknownOutcomeNamesItsConflictButIsNone(t *testing.T) {
	for flavour, newWriter := range widgetWriters {
		t.Run(flavour, func(t *testing.T) {
			err := newWriter(t, spoilingWrites(throttle, storeThenFail)).mutate(ctx, storedWidget(t), addReplica)
			equal(t, "is unknown", errors.Is(err, versioned.ErrOutcomeUnknown), true)
			equal(t, "is a conflict", apierrors.IsConflict(err), false)
			equal(t, "names the conflict", strings.Contains(err.Error(), "the object has been modified"), true)
		})
	}
}
