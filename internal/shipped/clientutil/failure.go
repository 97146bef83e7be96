package clientutil

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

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
