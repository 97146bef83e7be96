package clientutil

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
)

// errResent is the doubt about a request that client-go has sent again, without showing the first answer.
var errResent = errors.New("the request was sent more than once")

// attempt makes one write. Beside its result it returns a doubt: why the server may have
// carried out a request that it has not acknowledged, or nil.
//
// One call of client-go can be several requests. It sends a write again after a 429 or a 5xx
// with Retry-After, and returns only the last answer. Take a create that ends in AlreadyExists.
// After a 429, which the server gives before it does anything, the object is someone else's.
// After a 503, the object may be this call's own. So the requests are counted where they
// leave, and their answers by [CountAnswer]. A request whose answer nobody has counted may
// have been carried out.
func attempt[T any](ctx context.Context, send func(context.Context) (T, error)) (result T, doubt, err error) {
	counts := &tally{}
	ctx = context.WithValue(ctx, tallyKey{}, counts)
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { counts.sent.Add(1) }})
	result, err = send(ctx)
	return result, counts.doubtAfter(err), err
}

type tallyKey struct{}

// tally counts the requests of one attempt.
type tally struct {
	sent atomic.Int32
	// refused counts the answers which prove that a request has changed nothing, and
	// inconclusive counts the others.
	refused, inconclusive atomic.Int32
}

// doubtAfter returns the doubt of an attempt that has ended in err.
func (t *tally) doubtAfter(err error) error {
	if err == nil {
		return nil
	}
	code, refused := codeOf(err), t.refused.Load()
	if isRefusal(int(code)) {
		// The error itself is one such answer, also where nothing counts them.
		refused = max(refused, 1)
	}
	wereAllRefused := t.inconclusive.Load() == 0 && t.sent.Load() <= refused
	switch {
	case code >= http.StatusInternalServerError, code == 0 && isBrokenOff(err):
		return err
	case wereAllRefused:
		return nil
	case code == 0:
		return err
	}
	return errResent
}

// isRefusal reports whether an HTTP status proves that the request was not carried out.
func isRefusal(code int) bool {
	return code >= http.StatusMultipleChoices && code < http.StatusInternalServerError
}

// CountAnswer takes the HTTP status of the answer to a request, with the request's context.
// Each answer must be counted only once. It ignores requests that are not this package's.
func CountAnswer(ctx context.Context, code int) {
	counts, isOurs := ctx.Value(tallyKey{}).(*tally)
	switch {
	case !isOurs:
	case isRefusal(code):
		counts.refused.Add(1)
	default:
		counts.inconclusive.Add(1)
	}
}

// CountingAnswers returns a copy of an HTTP client that passes each answer to [CountAnswer].
// As in client-go, nil stands for the default client.
func CountingAnswers(client *http.Client) *http.Client {
	if client == nil {
		client = http.DefaultClient
	}
	counting := *client
	counting.Transport = countingTransport{client.Transport}
	return &counting
}

type countingTransport struct{ next http.RoundTripper }

func (t countingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.WrappedRoundTripper().RoundTrip(request)
	if err == nil {
		CountAnswer(request.Context(), response.StatusCode)
	}
	return response, err
}

// WrappedRoundTripper lets client-go reach the transport below, such as to close its connections.
func (t countingTransport) WrappedRoundTripper() http.RoundTripper {
	if t.next == nil {
		return http.DefaultTransport
	}
	return t.next
}
