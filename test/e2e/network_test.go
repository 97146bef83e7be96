package e2e

import (
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"syscall"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	typeddemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1"
)

// faultyNetwork spoils the requests of one call at random, and lets other writers in
// between. Its namespace has only that call's object.
type faultyNetwork struct {
	t      *testing.T
	builds typeddemov1.BuildInterface

	random *rand.Rand
	helper statusHelper
	// These hold for the whole call, as a role or a compacted history does.
	refusesList  int
	refusesPatch bool
	// stored counts the call's requests that have changed the status.
	stored int
	log    []string
	// hasFailed says that a write has got a 5xx or no answer.
	hasFailed bool
}

func (n *faultyNetwork) reset(random *rand.Rand, helper statusHelper) {
	n.random, n.helper, n.stored, n.log, n.hasFailed = random, helper, 0, nil, false
	n.refusesList = []int{0, 0, http.StatusForbidden, http.StatusGone}[random.IntN(4)]
	n.refusesPatch = random.IntN(8) == 0
}

func answer(request *http.Request, code int, header http.Header) *http.Response {
	return &http.Response{StatusCode: code, Header: header, Body: io.NopCloser(strings.NewReader("")), Request: request}
}

func (n *faultyNetwork) carry(request *http.Request, next http.RoundTripper) (*http.Response, error) {
	isRead := request.Method == http.MethodGet
	switch {
	case isRead && request.URL.Query().Has("fieldSelector") && n.refusesList != 0:
		return answer(request, n.refusesList, nil), nil
	case isRead && strings.Contains(request.URL.Path, "/builds") && n.random.IntN(10) == 0:
		return answer(request, http.StatusBadGateway, nil), nil
	case isRead:
		return next.RoundTrip(request)
	case request.Method == http.MethodPatch && n.refusesPatch:
		return answer(request, http.StatusForbidden, nil), nil
	}

	before := n.status()
	n.interfere(before)
	if n.random.IntN(6) == 0 {
		n.log = append(n.log, "throttled")
		return throttle(request, next)
	}
	if n.random.IntN(3) > 0 {
		return n.deliver(request, next)
	}
	if n.random.IntN(2) == 0 {
		if response, err := n.deliver(request, next); err == nil {
			_ = response.Body.Close()
		}
	}
	n.interfere(before)
	n.log = append(n.log, "no answer")
	n.hasFailed = true
	switch n.random.IntN(5) {
	case 0:
		return answer(request, http.StatusServiceUnavailable, http.Header{"Retry-After": {"0"}}), nil
	case 1:
		return answer(request, http.StatusServiceUnavailable, nil), nil
	case 2:
		return answer(request, http.StatusInternalServerError, nil), nil
	}
	return nil, syscall.ECONNRESET
}

func (n *faultyNetwork) deliver(request *http.Request, next http.RoundTripper) (*http.Response, error) {
	before := n.status()
	response, err := next.RoundTrip(request)
	n.log = append(n.log, request.Method+" "+request.URL.Path)
	// A create that drops the status gives only the default phase.
	if after := n.status(); after.Steps != before.Steps || after.Log != before.Log {
		n.stored++
		n.log = append(n.log, "stored")
	}
	return response, err
}

func (n *faultyNetwork) status() (status demov1.BuildStatus) {
	for _, build := range must(n.builds.List(ctx, metav1.ListOptions{}))(n.t).Items {
		status = build.Status
	}
	return status
}

// interfere may change the object, make the call's own change, or undo it.
func (n *faultyNetwork) interfere(earlier demov1.BuildStatus) {
	choice := n.random.IntN(12)
	if choice > 3 {
		return
	}
	for _, build := range must(n.builds.List(ctx, metav1.ListOptions{}))(n.t).Items {
		mutate := func(what string, change func(*demov1.Build) error) {
			n.log = append(n.log, what)
			must(n.builds.MutateStatus(ctx, build.Name, change, update))(n.t)
		}
		switch choice {
		case 0:
			n.log = append(n.log, "another's spec")
			change := `{"spec":{"revision":` + toJSON(n.t, build.Spec.Revision+1) + `}}`
			must(n.builds.Patch(ctx, build.Name, types.MergePatchType, []byte(change), patch))(n.t)
		case 1:
			mutate("another's phase", func(b *demov1.Build) error {
				b.Status.Phase += "!"
				return nil
			})
		case 2:
			mutate("the same by another", n.helper.change)
		case 3:
			mutate("undone", func(b *demov1.Build) error {
				b.Status = earlier
				return nil
			})
		}
	}
}
