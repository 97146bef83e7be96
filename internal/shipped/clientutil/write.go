package clientutil

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// errDropped means that the main resource answered 200 and ignored the status.
var errDropped = errors.New("the server did not store the status: " +
	"the CRD has no status subresource and prunes the changed fields, or is still being changed")

// statusWrite is one status change, conditional on one resourceVersion. Since
// only one write can replace a resourceVersion, sending it again is safe.
type statusWrite[T Object] struct {
	*call[T]
	// before is the object at that resourceVersion, if it has been read.
	before, desired T
	// doubt says why a request may have been carried out, although none was acknowledged.
	doubt error
}

// run returns ErrOutcomeUnknown, or else an error only if nothing was stored.
func (w *statusWrite[T]) run(ctx context.Context) (T, error) {
	var none T
	release, err := w.takeTurn(ctx, w.desired.GetUID())
	if err != nil {
		return none, err
	}
	defer release()
	shouldResend := func(err error) bool { return mayHeal(err) || errors.Is(err, errDropped) }
	result, err := retry(ctx, w.deadline, shouldResend, func() (T, error) { return w.send(ctx) })
	switch {
	case err == nil || w.doubt == nil || w.hasHeardOf(versionOf(w.desired)):
		return result, err
	case apierrors.IsConflict(err) && w.wasOvertaken(ctx):
		return none, err
	}
	if ctx.Err() != nil && !errors.Is(err, ctx.Err()) {
		// The context has ended during the search for proof.
		return none, errors.Join(unknown(w.name, err, w.doubt), ctx.Err())
	}
	return none, unknown(w.name, err, w.doubt)
}

// request makes one write on the version of desired.
func (w *statusWrite[T]) request(ctx context.Context, send func(context.Context) (T, error)) (T, error) {
	result, doubt, err := attempt(ctx, send)
	switch {
	case len(w.opts.DryRun) > 0:
	case doubt != nil:
		w.doubt = doubt
	case err == nil && result.GetResourceVersion() != w.desired.GetResourceVersion():
		// This request has replaced the resourceVersion, so no earlier request was stored or will be.
		w.doubt = nil
		w.announce(versionOf(w.desired))
	}
	return result, err
}

func (w *statusWrite[T]) send(ctx context.Context) (T, error) {
	result, err := w.request(ctx, func(ctx context.Context) (T, error) { return w.Client.UpdateStatus(ctx, w.desired, w.opts) })
	// A missing subresource and a missing object give the same 404.
	if w.Rollout && (apierrors.IsNotFound(err) || apierrors.IsForbidden(err)) {
		return w.sendToMainResource(ctx, err)
	}
	return result, err
}

// sendToMainResource patches only the status, and believes a 200 only if the
// status changed: resourceVersion and generation can move on a dropped write.
func (w *statusWrite[T]) sendToMainResource(ctx context.Context, refusal error) (T, error) {
	var none T
	if w.before == none {
		current, err := w.get(ctx)
		if err != nil {
			return none, err
		}
		if current.GetResourceVersion() != w.desired.GetResourceVersion() {
			return none, conflict(refusal, w.name)
		}
		w.before = current
	}
	status, err := statusOf(w.desired)
	if err != nil || hasStatus(w.before, status) && !w.MayReadStale {
		return w.before, err
	}
	patch, err := setField("/status", status, w.desired.GetResourceVersion())
	if err != nil {
		return none, err
	}
	opts := metav1.PatchOptions{DryRun: w.opts.DryRun, FieldManager: w.opts.FieldManager, FieldValidation: w.opts.FieldValidation}
	result, err := w.request(ctx, func(ctx context.Context) (T, error) {
		return w.Client.Patch(ctx, w.name, types.JSONPatchType, patch, opts)
	})
	if err != nil {
		return none, err
	}
	if stored, err := statusOf(result); err != nil || !hasStatus(w.before, stored) || hasStatus(result, status) {
		return result, err
	}
	if apierrors.IsForbidden(refusal) {
		return none, refusal
	}
	w.before = result
	w.desired = w.desired.DeepCopyObject().(T)
	w.desired.SetResourceVersion(result.GetResourceVersion())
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

// wasOvertaken looks for proof that another write has replaced the resourceVersion: the object's next state still
// has the old status. Any other status may be this write's, after defaults and admission.
func (w *statusWrite[T]) wasOvertaken(ctx context.Context) bool {
	current, err := w.get(ctx)
	if err != nil {
		return false
	}
	base, next, found := w.stepAfter(ctx, versionOf(w.desired), current)
	if !found {
		return false
	}
	status, err := statusOf(next)
	return err == nil && hasStatus(base, status)
}
