package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	applydemov1 "github.com/crdsmith/crdsmith/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/e2e/pkg/client/clientset/versioned"
)

// onServerAndFake runs a story on both, which checks the merge schema too.
func onServerAndFake(t *testing.T, story func(t *testing.T, client versioned.Interface, namespace string)) {
	t.Run("server", func(t *testing.T) { story(t, admin, newNamespace(t)) })
	t.Run("strict fake", func(t *testing.T) { story(t, newStrict(), "default") })
}

func TestTwoManagersShareAGranularReference(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, namespace string) {
		widgets := client.DemoV1().Widgets(namespace)
		apply := func(manager string, spec *applydemov1.WidgetSpecApplyConfiguration) error {
			return errorOf(widgets.Apply(ctx, applydemov1.Widget("w", namespace).WithSpec(spec), as(manager)))
		}
		byName, byUID, both := corev1.ObjectReference{Name: "disk"}, corev1.ObjectReference{UID: "42"}, corev1.ObjectReference{Name: "disk", UID: "42"}
		check(t, apply("user", applydemov1.WidgetSpec().WithClaim(byName).WithOwner(byName).WithBackends(corev1.ObjectReference{Name: "disk", Kind: "Disk"})))
		check(t, apply("binder", applydemov1.WidgetSpec().WithClaim(byUID).WithBackends(both)))
		refused(t, apply("intruder", applydemov1.WidgetSpec().WithOwner(byUID)), "409 Conflict")

		stored := must(widgets.Get(ctx, "w", get))(t)
		equal(t, "claim", *stored.Spec.Claim, both)
		equal(t, "backends", stored.Spec.Backends, []corev1.ObjectReference{{Kind: "Disk", Name: "disk", UID: "42"}})

		mine := must(applydemov1.ExtractWidget(stored, "binder"))(t)
		equal(t, "what the binder owns", toJSON(t, mine.Spec), `{"claim":{"uid":"42"},"backends":[{"name":"disk","uid":"42"}]}`)
		equal(t, "widget after applying that again", must(widgets.Apply(ctx, mine, as("binder")))(t), stored)
	})
}

func TestTwoManagersShareAStructDeepInsideAPodSpec(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, name string) {
		relays := client.DemoV1().Relays()
		apply := func(manager string, containers, initContainers []corev1.Container) error {
			pod := corev1.PodSpec{Containers: containers, InitContainers: initContainers}
			return errorOf(relays.Apply(ctx, applydemov1.Relay(name).WithSpec(applydemov1.RelaySpec().WithPod(pod)), as(manager)))
		}
		with := func(secret corev1.SecretKeySelector) []corev1.Container {
			return []corev1.Container{{Name: "main", Env: []corev1.EnvVar{{Name: "TOKEN", ValueFrom: &corev1.EnvVarSource{SecretKeyRef: &secret}}}}}
		}
		namedSecret := corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "tokens"}, Key: "a"}
		optionalSecret := corev1.SecretKeySelector{Key: "a", Optional: new(true)}
		check(t, apply("user", with(namedSecret), with(namedSecret)))
		check(t, apply("policy", with(optionalSecret), nil))
		// The same type stays atomic in initContainers.
		refused(t, apply("policy", with(optionalSecret), with(optionalSecret)), "409 Conflict")

		secret := must(relays.Get(ctx, name, get))(t).Spec.Pod.Containers[0].Env[0].ValueFrom.SecretKeyRef
		equal(t, "secret", toJSON(t, secret), `{"name":"tokens","key":"a","optional":true}`)
	})
}
