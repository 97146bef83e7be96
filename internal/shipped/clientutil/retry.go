package clientutil

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// patience is how long a call goes on starting new tries. It lets one writer among dozens
// get through, and outlasts a change of the CRD.
const patience = 7 * time.Second

const longestPause = 50 * time.Millisecond

// retry calls try once, and again while its error is one to repeat on and there is time.
func retry[T any](ctx context.Context, deadline time.Time, repeatOn func(error) bool, try func() (T, error)) (T, error) {
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		result, err := try()
		if err == nil || !repeatOn(err) || time.Now().After(deadline) {
			return result, err
		}
		select {
		case <-ctx.Done():
			return result, errors.Join(ctx.Err(), err)
		case <-time.After(wait.Jitter(pause, 1)):
		}
	}
}
