package e2e

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
)

var requestClaims = []claim{
	{"A write without a namespace gets 404", func(s subject) {
		widget := s.create("w")
		other := newWidget("other")
		other.Namespace = s.namespace
		refused(s, errorOf(s.unscoped.Create(ctx, other, create)), "404 NotFound")
		refused(s, errorOf(s.unscoped.Update(ctx, widget, update)), "404 NotFound")
		refused(s, s.unscoped.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}), "404 NotFound")
		here := metav1.ListOptions{FieldSelector: "metadata.namespace=" + s.namespace}
		equal(s, "names", namesIn(must(s.unscoped.List(ctx, here))(s)), []string{"w"})
	}},
	{"Foreground and Orphan deletes add a finalizer", func(s subject) {
		s.create("w")
		deleteWith := func(policy metav1.DeletionPropagation) {
			check(s, s.Delete(ctx, "w", metav1.DeleteOptions{PropagationPolicy: &policy}))
		}
		deleteWith(metav1.DeletePropagationForeground)
		equal(s, "finalizers", s.stored().Finalizers, []string{"foregroundDeletion"})
		equal(s, "it is marked", s.stored().DeletionTimestamp != nil, true)
		deleteWith(metav1.DeletePropagationOrphan)
		check(s, s.Delete(ctx, "w", metav1.DeleteOptions{}))
		equal(s, "finalizers", s.stored().Finalizers, []string{"orphan"})
		// Even the current version fails as a precondition, if the policy drops the last finalizer.
		guarded := metav1.NewRVDeletionPrecondition(s.stored().ResourceVersion)
		guarded.PropagationPolicy = new(metav1.DeletePropagationBackground)
		refused(s, s.Delete(ctx, "w", *guarded), "409 Conflict")
		deleteWith(metav1.DeletePropagationBackground)
		refused(s, errorOf(s.Get(ctx, "w", get)), "404 NotFound")
	}},
	{"Strict field validation refuses a patch with an unknown field", func(s subject) {
		s.create("w")
		strictly := func(change string, subresource ...string) error {
			opts := metav1.PatchOptions{FieldValidation: metav1.FieldValidationStrict}
			return errorOf(s.Patch(ctx, "w", types.MergePatchType, []byte(change), opts, subresource...))
		}
		check(s, strictly(`{"spec":{"color":"red"}}`))
		refused(s, strictly(`{"spec":{"colour":"red"}}`), "422 Invalid")
		refused(s, strictly(`{"metadata":{"label":{"a":"b"}}}`), "422 Invalid")
		refused(s, strictly(`{"status":{"phaze":"Ready"}}`, "status"), "422 Invalid")
		refused(s, strictly(`{"spec":{"replica":2}}`, "scale"), "422 Invalid")
	}},
	{"Strict field validation refuses an object with an unknown field", func(s subject) {
		strictCreate := metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict}
		strictUpdate := metav1.UpdateOptions{FieldValidation: metav1.FieldValidationStrict}
		relay := relayWithAPrunedField(s.namespace)
		refused(s, errorOf(s.relays.Create(ctx, relay, strictCreate)), "400 BadRequest")
		relay.ResourceVersion = must(s.relays.Create(ctx, relay, create))(s).ResourceVersion
		refused(s, errorOf(s.relays.Update(ctx, relay, strictUpdate)), "400 BadRequest")
	}},
	{"An update at resourceVersion 0 gets 422", func(s subject) {
		widget := s.create("w")
		widget.ResourceVersion = "0"
		refused(s, errorOf(s.Update(ctx, widget, update)), "422 Invalid")
		refused(s, errorOf(s.UpdateStatus(ctx, widget, update)), "422 Invalid")
		widget.Name = "other"
		must(s.Create(ctx, widget, create))(s)
	}},
	{"A body over 3 MiB gets 413", func(s subject) {
		const limit, tooLarge = 3 << 20, "413 RequestEntityTooLarge"
		widget := s.create("w")
		widget.Spec.Color = strings.Repeat("x", limit)
		refused(s, errorOf(s.Update(ctx, widget, update)), tooLarge)
		widget.ObjectMeta = named("other")
		refused(s, errorOf(s.Create(ctx, widget, create)), tooLarge)
		atTheLimit := "{}" + strings.Repeat(" ", limit-len("{}"))
		must(s.merge(atTheLimit))(s)
		refused(s, errorOf(s.merge(atTheLimit+" ")), tooLarge)
	}},
}

// relayWithAPrunedField sets the metadata of a template, which the Go type has and the CRD lacks.
func relayWithAPrunedField(name string) *demov1.Relay {
	template := &corev1.PersistentVolumeClaimTemplate{ObjectMeta: metav1.ObjectMeta{GenerateName: "pruned"}}
	source := corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{VolumeClaimTemplate: template}}
	pod := &corev1.PodSpec{
		Containers: []corev1.Container{{Name: "main"}},
		Volumes:    []corev1.Volume{{Name: "scratch", VolumeSource: source}},
	}
	return &demov1.Relay{ObjectMeta: named(name), Spec: demov1.RelaySpec{Pod: pod}}
}
