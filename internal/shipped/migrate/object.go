package migrate

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
)

// mover migrates one object.
type mover struct {
	*run
	// obj is the object as it was last read, in the stored version.
	obj *unstructured.Unstructured
	// isRewritten says that the object now lies in the stored version.
	isRewritten bool
	hasMoved    bool
	subjects    []Subject
}

// objectError is a reason to leave one object as it is, which the migration has found and not the server.
type objectError struct{ error }

var (
	errOutdated = errors.New("the object kept changing; run the migration again")
	// errHeldBack stands for the notes about the values that a write would remove.
	errHeldBack = objectError{errors.New("a write would remove values")}
	errMutated  = objectError{errors.New("a write would change the spec or status, through a mutating webhook or a default of the stored version; " +
		"let that webhook skip the field manager " + Manager + ", or serve the old version during the migration")}
	// The server erases managedFields in silence if it cannot compare the object in the version of each entry.
	errErases = objectError{errors.New("a write would erase all managedFields, because the object does not fit the schema of each version in them; " +
		"correct the object, or the conversion")}
)

// migrateObject returns an error only if the whole migration has to stop.
func (r *run) migrateObject(ctx context.Context, obj *unstructured.Unstructured) error {
	m := &mover{run: r, obj: obj, isRewritten: !r.CRD.HasOldStorage()}
	err := m.write(ctx)
	for deadline := time.Now().Add(patience); (errors.Is(err, errOutdated) || isOutdated(err)) && time.Now().Before(deadline); {
		err = m.writeAgain(ctx)
	}

	switch isOwn := errors.As(err, &objectError{}); {
	case err == nil:
	case ctx.Err() != nil:
		return ctx.Err()
	case isDeleted(err, obj):
		return nil
	case errors.Is(err, errHeldBack):
	case errors.Is(err, errOutdated) || isOutdated(err):
		m.subjects = []Subject{{Sort: Refused, Text: errOutdated.Error()}}
	case isOwn || isAboutOneObject(err):
		m.subjects = []Subject{{Sort: Refused, Text: err.Error()}}
	default:
		return err
	}
	return r.report.add(obj, m.subjects, outcome{
		hasFailed: err != nil, hasMoved: err == nil && m.hasMoved, isServersFault: codeOf(err) == http.StatusInternalServerError,
	})
}

func (m *mover) writeAgain(ctx context.Context) error {
	if err := sleep(ctx, wait.Jitter(5*time.Millisecond, 4)); err != nil {
		return err
	}
	current, err := m.Client.Get(ctx, m.ref(m.CRD.Storage()))
	if err != nil {
		return err
	}
	m.obj = current
	return m.write(ctx)
}

func (m *mover) ref(v *Version) Ref { return m.CRD.Resource(v.Name).of(m.obj) }

func (m *mover) note(subject Subject) {
	if !slices.Contains(m.subjects, subject) {
		m.subjects = append(m.subjects, subject)
	}
}

// sameOwners guards a patch. A test of the resourceVersion would fail far more often, and is
// not needed: the server applies a patch to the current object, so no other write can be lost.
func (m *mover) sameOwners() step {
	entries, _, _ := unstructured.NestedFieldNoCopy(m.obj.Object, "metadata", "managedFields")
	return step{"test", "/metadata/managedFields", entries}
}

// write sends one patch, which touches only metadata. The server stores the result in the
// stored version, even if the patch changes nothing.
func (m *mover) write(ctx context.Context) error {
	if err := m.checkPruning(ctx); err != nil {
		return err
	}
	changes := m.savedValueSteps()
	entries, err := m.movedEntries(ctx)
	if err != nil {
		return err
	}
	if entries != nil {
		m.hasMoved = true
		changes = append(changes, m.sameOwners(), step{"replace", "/metadata/managedFields", entries})
	}
	if len(changes) == 0 && m.isRewritten {
		return nil
	}
	err = m.patchIfHarmless(ctx, m.CRD.Storage(), false, entries, changes...)
	if !errors.Is(err, errMutated) || m.isRewritten {
		return err
	}
	if err := m.rewriteAside(ctx); err != nil || m.DryRun {
		return err
	}
	m.isRewritten = true
	return m.writeAgain(ctx)
}

// rewriteAside stores an object to which a request through the stored version would add defaults.
// That request would raise the generation. But once the object lies in that version, the server
// fills in the defaults when it reads, and a patch then finds them there already.
func (m *mover) rewriteAside(ctx context.Context) error {
	err := error(errMutated)
	isHarmful := func() bool { return errors.Is(err, errMutated) || errors.Is(err, errErases) }
	for _, v := range m.CRD.Spec.Versions {
		switch {
		case !v.Served || v.Storage || !isHarmful():
		case m.CRD.hasWebhook():
			err = m.patchIfHarmless(ctx, v, false, nil)
		// Without a webhook, that version would prune what it lacks. So the object must have none of that, and must not gain any.
		case len(v.root().pruned(contentOf(m.obj.Object, nil).value, "")) == 0:
			err = m.patchIfHarmless(ctx, v, false, nil, step{"test", "/metadata/resourceVersion", m.obj.GetResourceVersion()})
		}
	}
	if isHarmful() && m.CRD.Storage().Subresources.Status != nil {
		return m.patchIfHarmless(ctx, m.CRD.Storage(), true, nil)
	}
	return err
}

// patchIfHarmless sends a patch once a dry run has shown that it leaves the generation, the status and the owners alone.
// entries are the managedFields that the patch sets, or nil.
func (m *mover) patchIfHarmless(ctx context.Context, through *Version, isStatus bool, entries []metav1.ManagedFieldsEntry, changes ...step) error {
	request := Patch{Manager: Manager, IsStatus: isStatus, IsDryRun: true}
	request = request.withSteps(append([]step{{"test", "/metadata/uid", m.obj.GetUID()}}, changes...)...)
	tried, err := m.Client.patch(ctx, m.ref(through), request)
	if err != nil {
		return err
	}
	if entries == nil {
		entries = m.obj.GetManagedFields()
	}
	// The generation covers all but metadata and a status subresource.
	isSame := tried.GetGeneration() == m.obj.GetGeneration() && (!isStatus || reflect.DeepEqual(tried.Object["status"], m.obj.Object["status"]))
	erases := len(entries) > 0 && entries[0].Manager != "" && len(tried.GetManagedFields()) == 0
	switch {
	case (!isSame || erases) && tried.GetResourceVersion() != m.obj.GetResourceVersion():
		return errOutdated
	case !isSame:
		return errMutated
	case erases:
		return errErases
	case m.DryRun:
		return nil
	}
	request.IsDryRun = false
	_, err = m.Client.patch(ctx, m.ref(through), request)
	return err
}
