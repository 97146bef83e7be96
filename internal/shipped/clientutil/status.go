package clientutil

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// StatusWriter writes the status of one kind.
type StatusWriter[T Object] struct {
	client  Client[T]
	rollout bool
}

// Status returns a writer that needs the status subresource.
func Status[T Object](client Client[T]) StatusWriter[T] { return StatusWriter[T]{client: client} }

// RolloutStatus returns a writer that also works where the CRD lacks the status
// subresource, or RBAC does not cover it yet.
func RolloutStatus[T Object](client Client[T]) StatusWriter[T] {
	return StatusWriter[T]{client: client, rollout: true}
}

// Update stores the status of obj, if the object has not changed since obj was read.
func (s StatusWriter[T]) Update(ctx context.Context, obj T, opts metav1.UpdateOptions) (T, error) {
	return (&statusWrite[T]{StatusWriter: s, desired: obj, opts: opts}).run(ctx)
}

// Mutate reads the object, lets mutate change it, and stores its status. After
// a conflict it starts again.
func (s StatusWriter[T]) Mutate(ctx context.Context, name string, mutate func(T) error, opts metav1.UpdateOptions) (T, error) {
	var unread T
	return s.mutate(ctx, name, unread, mutate, opts)
}

// mutate uses first, if it is set, in place of the first read.
func (s StatusWriter[T]) mutate(ctx context.Context, name string, first T, mutate func(T) error, opts metav1.UpdateOptions) (T, error) {
	var none T
	var mutateErr error
	isOwnConflict := func(err error) bool { return mutateErr == nil && apierrors.IsConflict(err) }
	return retry(ctx, conflictTries, isOwnConflict, func() (T, error) {
		current := first
		if first = none; current == none {
			var err error
			if current, err = get(ctx, s.client, name); err != nil {
				return none, err
			}
		}
		changed := current.DeepCopyObject().(T)
		if mutateErr = mutate(changed); mutateErr != nil {
			return none, mutateErr
		}
		status, err := statusOf(changed)
		if err != nil || hasStatus(current, status) {
			return current, err
		}
		desired, err := withStatus(current, status)
		if err != nil {
			return none, err
		}
		return (&statusWrite[T]{StatusWriter: s, before: current, desired: desired, opts: opts}).run(ctx)
	})
}

// Create creates obj and then stores its status, which the server drops from a
// create. If only the second step fails, it returns the created object too.
func (s StatusWriter[T]) Create(ctx context.Context, obj T, opts metav1.CreateOptions) (T, error) {
	status, err := statusOf(obj)
	if err != nil {
		var none T
		return none, err
	}
	created, err := s.client.Create(ctx, obj, opts)
	if err != nil {
		return created, err
	}
	if stored, err := statusOf(created); err == nil && covers(stored, status) {
		return created, nil
	}
	if len(opts.DryRun) > 0 {
		return withStatus(created, status) // there is no object to send it to
	}
	updated, err := s.mutate(ctx, created.GetName(), created, func(current T) error {
		if current.GetUID() != created.GetUID() {
			return errors.New("another object has taken its name")
		}
		return replaceStatus(current, status)
	}, metav1.UpdateOptions{FieldManager: opts.FieldManager, FieldValidation: opts.FieldValidation})
	if err != nil {
		return created, fmt.Errorf("%s was created, but its status was not written: %w", created.GetName(), err)
	}
	return updated, nil
}

// NoFallback adds the way out to the error of a PatchStatus or ApplyStatus that
// may have failed because a rollout is not complete.
func NoFallback[T Object](result T, err error) (T, error) {
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		err = fmt.Errorf("%w (PatchStatus and ApplyStatus need the status subresource in the CRD and in RBAC, and have no safe fallback; until both are rolled out, use UpdateStatus or MutateStatus)", err)
	}
	return result, err
}
