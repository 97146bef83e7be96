package clientutil

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// ErrOutcomeUnknown is in the error of a call whose change may or may not be stored.
var ErrOutcomeUnknown = errors.New("the change may or may not have been stored")

// errResent is all that is known of a try that a layer below has made and hidden.
var errResent = errors.New("the request was sent more than once")

// unknown never wraps a conflict, on which callers would make the change again.
func unknown(name string, cause error) error {
	return fmt.Errorf("%s: %w: %w", name, ErrOutcomeUnknown, cause)
}

// attempt makes one write. Beside its result it returns a doubt: why the server may have
// carried out a request that it has not acknowledged, or nil.
//
// client-go itself sends a write again after a 5xx with Retry-After, and shows only the last
// answer. So the requests are counted where they leave.
func attempt[T any](ctx context.Context, send func(context.Context) (T, error)) (result T, doubt, err error) {
	var sent atomic.Int32
	result, err = send(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { sent.Add(1) }}))
	code := codeOf(err)
	switch {
	case err == nil:
	case code >= http.StatusInternalServerError, code == 0 && (sent.Load() > 0 || isBrokenOff(err)):
		doubt = err
	case sent.Load() > 1:
		doubt = errResent
	}
	return result, doubt, err
}

// codeOf returns the HTTP status of an error, or 0 if it is no answer.
func codeOf(err error) int32 {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return status.Status().Code
	}
	return 0
}

// isBrokenOff reports whether a request has failed at a point where it may have left.
func isBrokenOff(err error) bool {
	var request *url.Error
	var network *net.OpError
	var certificate *tls.CertificateVerificationError
	if errors.As(err, &network) && network.Op == "dial" || errors.As(err, &certificate) {
		return false
	}
	return errors.As(err, &request) || isLostConnection(err)
}

// isLostConnection goes by the text where net/http and client-go have no type for it.
func isLostConnection(err error) bool {
	var network *net.OpError
	// A peer's TLS alert, such as for a client certificate that it refuses, is an OpError too.
	if errors.As(err, &network) {
		return network.Op == "read" || network.Op == "write"
	}
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		utilnet.IsProbableEOF(err) || utilnet.IsConnectionReset(err) || utilnet.IsHTTP2ConnectionLost(err) ||
		strings.Contains(err.Error(), "stream error") || strings.Contains(err.Error(), "when reading response body")
}

// mayHeal reports whether the same request could succeed in a moment.
func mayHeal(err error) bool {
	switch codeOf(err) {
	case 0:
		return isLostConnection(err) || utilnet.IsConnectionRefused(err) || utilnet.IsTimeout(err)
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return apierrors.IsServerTimeout(err)
}
