package e2e

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
)

// reporter is the part of testing.T that the conformance suite needs too.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t reporter, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// must is used as must(client.Get(...))(t).
func must[T any](value T, err error) func(reporter) T {
	return func(t reporter) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func errorOf[T any](_ T, err error) error { return err }

func equal[T any](t reporter, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// codeOf returns an error's HTTP code and reason, such as "409 Conflict".
func codeOf(err error) string {
	if err == nil {
		return "ok"
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return fmt.Sprint(status.Status().Code, " ", status.Status().Reason)
	}
	return "not an API error: " + err.Error()
}

func refused(t reporter, err error, want string) {
	t.Helper()
	if got := codeOf(err); got != want {
		t.Fatalf("got %s (%v), want %s", got, err, want)
	}
}

func poll(done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
}
