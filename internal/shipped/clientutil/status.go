package clientutil

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
)

// StatusWriter writes the status of one kind.
type StatusWriter[T Object] struct {
	Client Client[T]
	// Owner is a comparable value that is the same for all writers of one client, or nil.
	Owner any
	// List, if set, lets the writer look at earlier states of an object.
	List Lister
	// Rollout makes it work also where the CRD lacks the status subresource, or RBAC does
	// not cover it yet.
	Rollout bool
	// MayReadStale makes it send a status that seems to be stored already.
	MayReadStale bool
	// MayForceDryRun makes it take a created object without a resourceVersion for a dry run.
	MayForceDryRun bool
}

// Status returns a writer that needs the status subresource.
func Status[T Object](client Client[T], owner any, list Lister) StatusWriter[T] {
	return StatusWriter[T]{Client: client, Owner: owner, List: list}
}

// RolloutStatus is Status with Rollout.
func RolloutStatus[T Object](client Client[T], owner any, list Lister) StatusWriter[T] {
	return StatusWriter[T]{Client: client, Owner: owner, List: list, Rollout: true}
}

// call is one use of a StatusWriter.
type call[T Object] struct {
	StatusWriter[T]
	*witness
	name     string
	opts     metav1.UpdateOptions
	deadline time.Time
}

func (s StatusWriter[T]) begin(name string, opts metav1.UpdateOptions) *call[T] {
	return &call[T]{s, join(s.Owner, name), name, opts, time.Now().Add(patience)}
}

func (c *call[T]) get(ctx context.Context) (T, error) {
	return retry(ctx, c.deadline, mayHeal, func() (T, error) { return c.Client.Get(ctx, c.name, metav1.GetOptions{}) })
}

// Update stores the status of obj, if the object has not changed since obj was read.
func (s StatusWriter[T]) Update(ctx context.Context, obj T, opts metav1.UpdateOptions) (T, error) {
	c := s.begin(obj.GetName(), opts)
	defer c.leave()
	return (&statusWrite[T]{call: c, desired: obj}).run(ctx)
}

// Mutate reads the object, lets mutate change it, and stores its status. After
// a conflict it starts again.
func (s StatusWriter[T]) Mutate(ctx context.Context, name string, mutate func(T) error, opts metav1.UpdateOptions) (T, error) {
	c := s.begin(name, opts)
	defer c.leave()
	var unread T
	return c.mutate(ctx, unread, mutate)
}

// mutate uses first, if it is set, in place of the first read.
//
// After a write with an unknown outcome it makes no change any more. But if mutate finds
// nothing left to change, what the caller wants is stored, no matter by whom.
func (c *call[T]) mutate(ctx context.Context, first T, mutate func(T) error) (T, error) {
	var none T
	var mutateErr, doubt error
	isWorthAnotherTry := func(err error) bool { return mutateErr == nil && apierrors.IsConflict(err) }
	try := func() (T, error) {
		current := first
		first = none
		if current == none {
			var err error
			if current, err = c.get(ctx); err != nil {
				return none, err
			}
		}
		changed := current.DeepCopyObject().(T)
		if mutateErr = mutate(changed); mutateErr != nil {
			return none, mutateErr
		}
		status, err := statusOf(changed)
		switch isStored := hasStatus(current, status); {
		case err != nil:
			return none, err
		case isStored && !c.MayReadStale:
			return current, nil
		case !isStored && doubt != nil:
			return none, doubt
		}
		desired, err := withStatus(current, status)
		if err != nil {
			return none, err
		}
		return (&statusWrite[T]{call: c, before: current, desired: desired}).run(ctx)
	}

	result, err := retry(ctx, c.deadline, isWorthAnotherTry, try)
	if mutateErr != nil || !errors.Is(err, ErrOutcomeUnknown) || ctx.Err() != nil || time.Now().After(c.deadline) {
		return result, err
	}
	doubt = err
	result, err = retry(ctx, c.deadline, isWorthAnotherTry, try)
	switch {
	case err == nil:
		return result, nil
	case errors.Is(err, doubt):
		return none, doubt
	}
	return none, fmt.Errorf("%w; a second look at the object has failed: %w", doubt, asCause(err))
}

// Create creates obj and then stores its status, which the server drops from a
// create. If only the second step fails, it returns the created object too.
func (s StatusWriter[T]) Create(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error) {
	var none T
	status, err := statusOf(obj)
	if err != nil {
		return none, err
	}
	created, err := s.createOnce(ctx, obj, opts)
	if err != nil {
		return created, err
	}
	if stored, err := statusOf(created); err == nil && covers(stored, status) {
		return created, nil
	}
	if len(opts.DryRun) > 0 || s.MayForceDryRun && created.GetResourceVersion() == "" {
		return withStatus(created, status) // there is no object to send it to
	}
	c := s.begin(created.GetName(), metav1.UpdateOptions{FieldManager: opts.FieldManager, FieldValidation: opts.FieldValidation})
	defer c.leave()
	updated, err := c.mutate(ctx, created, func(current T) error {
		if current.GetUID() != created.GetUID() {
			return errors.New("another object has taken its name")
		}
		return replaceStatus(current, status)
	})
	switch {
	case errors.Is(err, ErrOutcomeUnknown):
		return created, fmt.Errorf("%s was created, but as for its status: %w", c.name, err)
	case err != nil:
		return created, fmt.Errorf("%s was created, but its status was not written: %w", c.name, err)
	}
	return updated, nil
}

// These constants follow the server's handling of generateName.
const (
	longestPrefix = 58
	suffixLength  = 5
	nameTries     = 8
)

// createOnce chooses a generated name itself. Left to the server, a request that client-go
// sends again would make a second object.
func (s StatusWriter[T]) createOnce(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error) {
	prefix := obj.GetGenerateName()
	needsName := obj.GetName() == "" && prefix != ""
	for tries := 1; ; tries++ {
		if needsName {
			obj = obj.DeepCopyObject().(T)
			obj.SetName(prefix[:min(len(prefix), longestPrefix)] + rand.String(suffixLength))
		}
		created, doubt, err := attempt(ctx, func(ctx context.Context) (T, error) { return s.Client.Create(ctx, obj, opts) })
		if doubt != nil && len(opts.DryRun) == 0 {
			return created, unknown(obj.GetName(), err, doubt)
		}
		if !needsName || !apierrors.IsAlreadyExists(err) || tries == nameTries {
			return created, err
		}
	}
}

// NoFallback adds the way out to the error of a PatchStatus or ApplyStatus that
// may have failed because a rollout is not complete.
func NoFallback[T Object](result T, err error) (T, error) {
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		err = fmt.Errorf("%w (PatchStatus and ApplyStatus need the status subresource in the CRD and in RBAC, "+
			"and have no safe fallback; until both are rolled out, use UpdateStatus or MutateStatus)", err)
	}
	return result, err
}
