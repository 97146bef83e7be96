package clientutil

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

// errDropped means that the main resource answered 200 and ignored the status.
var errDropped = errors.New("the server did not store the status: the CRD has no status subresource and prunes the changed fields, or is still being changed")

// statusWrite is one status change, conditional on one resourceVersion. Since
// only one write can replace a resourceVersion, sending it again is safe.
type statusWrite[T Object] struct {
	StatusWriter[T]
	// before is the object at that resourceVersion, if it has been read.
	before, desired T
	opts            metav1.UpdateOptions
	// interrupted is the error of a request that may have been carried out.
	interrupted error
}

func (w *statusWrite[T]) run(ctx context.Context) (T, error) {
	var none T
	release, err := takeTurn(ctx, w.desired.GetUID())
	if err != nil {
		return none, err
	}
	defer release()
	// The server is still asked, so that callers get its own conflict.
	lost := isOvertaken(w.desired)
	shouldResend := func(err error) bool { return isInterrupted(err) || errors.Is(err, errDropped) }
	result, err := retry(ctx, resendTries, shouldResend, func() (T, error) {
		result, err := w.send(ctx)
		if isInterrupted(err) && len(w.opts.DryRun) == 0 && !lost {
			w.interrupted = err
		}
		return result, err
	})
	if apierrors.IsConflict(err) && w.interrupted != nil {
		result, err = w.settle(ctx, err)
	}
	if err == nil {
		remember(result)
	}
	return result, err
}

func (w *statusWrite[T]) send(ctx context.Context) (T, error) {
	result, err := w.client.UpdateStatus(ctx, w.desired, w.opts)
	// A missing subresource and a missing object give the same 404.
	if w.rollout && (apierrors.IsNotFound(err) || apierrors.IsForbidden(err)) {
		return w.sendToMainResource(ctx, err)
	}
	return result, err
}

// sendToMainResource patches only the status, and believes a 200 only if the
// status changed: resourceVersion and generation can move on a dropped write.
func (w *statusWrite[T]) sendToMainResource(ctx context.Context, refusal error) (T, error) {
	var none T
	if w.before == none {
		current, err := get(ctx, w.client, w.desired.GetName())
		if err != nil {
			return none, err
		}
		if current.GetResourceVersion() != w.desired.GetResourceVersion() {
			return none, conflict(refusal, w.desired.GetName())
		}
		w.before = current
	}
	status, err := statusOf(w.desired)
	if err != nil || hasStatus(w.before, status) && w.interrupted == nil {
		return w.before, err
	}
	patch, err := setField("/status", status, w.desired.GetResourceVersion())
	if err != nil {
		return none, err
	}
	result, err := w.client.Patch(ctx, w.desired.GetName(), types.JSONPatchType, patch,
		metav1.PatchOptions{DryRun: w.opts.DryRun, FieldManager: w.opts.FieldManager, FieldValidation: w.opts.FieldValidation})
	if err != nil {
		return none, err
	}
	if stored, err := statusOf(result); err != nil || !hasStatus(w.before, stored) || hasStatus(result, status) {
		return result, err
	}
	if apierrors.IsForbidden(refusal) {
		return none, refusal
	}
	if result.GetResourceVersion() != w.before.GetResourceVersion() {
		// The dropped write took the old version, so no earlier request can.
		w.before, w.interrupted = result, nil
		w.desired = w.desired.DeepCopyObject().(T)
		w.desired.SetResourceVersion(result.GetResourceVersion())
	}
	return none, errDropped
}

func conflict(refusal error, name string) error {
	var resource schema.GroupResource
	var status apierrors.APIStatus
	if errors.As(refusal, &status) && status.Status().Details != nil {
		resource = schema.GroupResource{Group: status.Status().Details.Group, Resource: status.Status().Details.Kind}
	}
	return apierrors.NewConflict(resource, name, errors.New("the object has changed since it was read"))
}

// settle finds out whether a conflict was with this write's own interrupted
// request, by looking at the version that replaced the one it was based on.
func (w *statusWrite[T]) settle(ctx context.Context, conflict error) (T, error) {
	var none T
	next, isNext := w.nextVersion(ctx)
	if !isNext {
		var err error
		if next, err = get(ctx, w.client, w.desired.GetName()); err != nil {
			return none, err
		}
	}
	status, err := statusOf(next)
	switch {
	case err != nil:
		return none, err
	case w.before != none && hasStatus(w.before, status):
		return none, conflict
	case hasStatus(w.desired, status) || w.wouldStore(ctx, status):
		return next, nil
	case isNext:
		return none, conflict
	}
	return none, fmt.Errorf("the status of %s may or may not have been written; permission to watch it lets the client tell: %w", w.desired.GetName(), w.interrupted)
}

func (w *statusWrite[T]) nextVersion(ctx context.Context) (next T, found bool) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	next, err := retry(ctx, resendTries, isInterrupted, func() (T, error) {
		var none T
		events, err := w.client.Watch(ctx, metav1.ListOptions{
			FieldSelector:   fields.OneTermEqualSelector("metadata.name", w.desired.GetName()).String(),
			ResourceVersion: w.desired.GetResourceVersion(),
		})
		if err != nil {
			return none, err
		}
		defer events.Stop()
		select {
		case <-ctx.Done():
			return none, ctx.Err()
		case event, open := <-events.ResultChan():
			if obj, ok := event.Object.(T); ok && event.Type != watch.Error {
				return obj, nil
			} else if !open {
				return none, w.interrupted
			}
			return none, apierrors.FromObject(event.Object)
		}
	})
	return next, err == nil
}

// wouldStore reports whether the server's defaults and pruning turn the desired
// status into this one.
func (w *statusWrite[T]) wouldStore(ctx context.Context, status any) bool {
	desired, err := statusOf(w.desired)
	if err != nil {
		return false
	}
	patch, err := setField("/status", desired, "")
	if err != nil {
		return false
	}
	result, err := retry(ctx, resendTries, isInterrupted, func() (T, error) {
		return w.client.Patch(ctx, w.desired.GetName(), types.JSONPatchType, patch, metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}}, "status")
	})
	if err != nil {
		// Asking the main resource proves nothing: it may echo the stored status.
		return covers(status, desired)
	}
	return hasStatus(result, status)
}
