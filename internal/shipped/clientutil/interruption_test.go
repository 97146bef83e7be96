package clientutil_test

import (
	"cmp"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

func TestAnInterruptedChangeIsNeverMadeTwice(t *testing.T) {
	setToOne := func(w *widget) error {
		w.Status.Count = 1
		return nil
	}
	unknown := clientutil.ErrOutcomeUnknown
	for name, test := range map[string]struct {
		mutate                func(*widget) error
		arrives               bool
		otherCount, wantCount int
		want                  error
	}{
		"request lost":                           {mutate: increment, wantCount: 1},
		"request lost, then the same by another": {mutate: increment, otherCount: 1, wantCount: 1, want: unknown},
		"answer lost":                            {mutate: increment, arrives: true, wantCount: 1, want: unknown},
		"answer lost, with nothing left to do":   {mutate: setToOne, arrives: true, wantCount: 1},
		"answer lost, then another's":            {mutate: setToOne, arrives: true, otherCount: 10, wantCount: 10, want: unknown},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClient(t, true, newWidget(0))
			breakFirstWrite(c, test.arrives, test.otherCount)
			_, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", test.mutate, metav1.UpdateOptions{})
			wantError(t, err, test.want)
			wantEqual(t, "is a conflict", apierrors.IsConflict(err), false)
			wantEqual(t, "stored count", c.stored(t).Status.Count, test.wantCount)
		})
	}
}

// Both widgets have one UID and version, as those of two fakes with one seed do.
func TestAnotherClientsWriteProvesNothing(t *testing.T) {
	seed := newWidget(0)
	seed.UID, seed.ResourceVersion = "same", "5"
	c, other := newClient(t, true, seed), newClient(t, true, seed)
	breakFirstWrite(c, true, 0)
	var once sync.Once
	_, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", func(w *widget) (err error) {
		once.Do(func() {
			_, err = clientutil.Status(other, other, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
		})
		return cmp.Or(err, increment(w))
	}, metav1.UpdateOptions{})
	wantError(t, err, clientutil.ErrOutcomeUnknown)
	wantEqual(t, "stored count", c.stored(t).Status.Count, 1)
}

func TestRetriesEndInTimeHoweverSlowATryIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, true, newWidget(0))
		tries := 0
		c.PrependReactor("update", "*", func(clienttesting.Action) (bool, runtime.Object, error) {
			tries++
			time.Sleep(3 * time.Second)
			return true, nil, apierrors.NewServiceUnavailable("busy")
		})
		_, err := clientutil.Status(c, c, nil).Mutate(t.Context(), "a", increment, metav1.UpdateOptions{})
		wantError(t, err, clientutil.ErrOutcomeUnknown)
		wantEqual(t, "tries", tries, 3)
	})
}

// All writers make the same change from the same version, so one that gets no answer
// can only go on because its client knows which of them has replaced that version.
func TestConcurrentIncrementsAllCountAlthoughRequestsGetLost(t *testing.T) {
	const writers = 16
	c := newClient(t, true, newWidget(0))
	var requests atomic.Int32
	c.PrependReactor("update", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if requests.Add(1)%3 == 0 {
			return true, nil, io.ErrUnexpectedEOF
		}
		return c.server.React(action)
	})
	var haveRead, running sync.WaitGroup
	haveRead.Add(writers)
	errs := make([]error, writers)
	for i := range writers {
		markRead := sync.OnceFunc(haveRead.Done)
		running.Go(func() {
			defer markRead() // a failed read must not leave the others waiting
			_, errs[i] = clientutil.Status(c, c, nil).Mutate(t.Context(), "a", func(w *widget) error {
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
