package clientutil_test

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/clientutil"
)

// breakFirstWrite cuts the connection of the first status write, after which another
// process sets the count to otherCount, unless that is 0.
func breakFirstWrite(c *client, arrives bool, otherCount int) {
	c.onFirst("update", func(action clienttesting.Action) (err error) {
		if arrives {
			_, _, err = c.server.React(action)
		}
		if err == nil && otherCount != 0 {
			err = c.overwrite(otherCount)
		}
		return cmp.Or(err, io.ErrUnexpectedEOF)
	})
}

func TestAnInterruptedChangeIsStoredOnce(t *testing.T) {
	for name, test := range map[string]struct {
		arrives, forbidWatch  bool
		otherCount, wantCount int
	}{
		"request lost":                    {wantCount: 1},
		"request lost, then another's":    {otherCount: 10, wantCount: 11},
		"answer lost":                     {arrives: true, wantCount: 1},
		"answer lost, then another's":     {arrives: true, otherCount: 10, wantCount: 10},
		"answer lost and watch forbidden": {arrives: true, forbidWatch: true, wantCount: 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClient(t, true, newWidget(0))
			breakFirstWrite(c, test.arrives, test.otherCount)
			if test.forbidWatch {
				c.PrependWatchReactor("*", clienttesting.DefaultWatchReactor(nil, errForbidden))
			}
			_, err := clientutil.Status(c).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
			wantError(t, err, nil)
			wantEqual(t, "stored count", c.stored(t).Status.Count, test.wantCount)
		})
	}
}

func TestAnUnknownOutcomeIsAnError(t *testing.T) {
	c := newClient(t, true, newWidget(0))
	breakFirstWrite(c, true, 10)
	c.PrependWatchReactor("*", clienttesting.DefaultWatchReactor(nil, errForbidden))
	_, err := clientutil.Status(c).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
	if err == nil || !strings.Contains(err.Error(), "may or may not have been written") {
		t.Errorf("got %v, want an error that the outcome is unknown", err)
	}
	wantEqual(t, "stored count", c.stored(t).Status.Count, 10)
}

// All writers make the same change from the same version, so one that gets no
// answer could mistake another's write for its own.
func TestConcurrentIncrementsAllCountAlthoughAnswersGetLost(t *testing.T) {
	const writers = 16
	c := newClient(t, true, newWidget(0))
	var requests atomic.Int32
	c.PrependReactor("update", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		handled, result, err := c.server.React(action)
		if requests.Add(1)%3 == 0 {
			return true, nil, io.ErrUnexpectedEOF
		}
		return handled, result, err
	})
	var haveRead, running sync.WaitGroup
	haveRead.Add(writers)
	errs := make([]error, writers)
	for i := range writers {
		markRead := sync.OnceFunc(haveRead.Done)
		running.Go(func() {
			defer markRead() // a failed read must not leave the others waiting
			_, errs[i] = clientutil.Status(c).Mutate(t.Context(), "a", func(w *widget) error {
				markRead()
				haveRead.Wait()
				return increment(w)
			}, metav1.UpdateOptions{})
		})
	}
	running.Wait()
	wantError(t, errors.Join(errs...), nil)
	wantEqual(t, "stored count", c.stored(t).Status.Count, writers)
}
