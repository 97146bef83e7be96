package e2e

import (
	"testing"

	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"

	corev1 "k8s.io/api/core/v1"

	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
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
		reference := applycorev1.ObjectReference
		byName, byUID, both := reference().WithName("disk"), reference().WithUID("42"), reference().WithName("disk").WithUID("42")
		check(t, apply("user", applydemov1.WidgetSpec().WithClaim(byName).WithOwner(byName).WithBackends(reference().WithName("disk").WithKind("Disk"))))
		check(t, apply("binder", applydemov1.WidgetSpec().WithClaim(byUID).WithBackends(both)))
		refused(t, apply("intruder", applydemov1.WidgetSpec().WithOwner(byUID)), "409 Conflict")

		stored := must(widgets.Get(ctx, "w", get))(t)
		equal(t, "claim", *stored.Spec.Claim, corev1.ObjectReference{Name: "disk", UID: "42"})
		equal(t, "backends", stored.Spec.Backends, []corev1.ObjectReference{{Kind: "Disk", Name: "disk", UID: "42"}})

		mine := must(applydemov1.ExtractWidget(stored, "binder"))(t)
		equal(t, "what the binder owns", toJSON(t, mine.Spec), `{"claim":{"uid":"42"},"backends":[{"name":"disk","uid":"42"}]}`)
		equal(t, "widget after applying that again", must(widgets.Apply(ctx, mine, as("binder")))(t), stored)
	})
}

func TestTwoManagersShareAStructDeepInsideAPodSpec(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, name string) {
		relays := client.DemoV1().Relays()
		type containers = []*applycorev1.ContainerApplyConfiguration
		apply := func(manager string, main, initial containers) error {
			pod := applycorev1.PodSpec().WithContainers(main...).WithInitContainers(initial...)
			return errorOf(relays.Apply(ctx, applydemov1.Relay(name).WithSpec(applydemov1.RelaySpec().WithPod(pod)), as(manager)))
		}
		with := func(secret *applycorev1.SecretKeySelectorApplyConfiguration) containers {
			token := applycorev1.EnvVar().WithName("TOKEN").WithValueFrom(applycorev1.EnvVarSource().WithSecretKeyRef(secret))
			return containers{applycorev1.Container().WithName("main").WithEnv(token)}
		}
		namedSecret := applycorev1.SecretKeySelector().WithName("tokens").WithKey("a")
		optionalSecret := applycorev1.SecretKeySelector().WithKey("a").WithOptional(true)
		check(t, apply("user", with(namedSecret), with(namedSecret)))
		check(t, apply("policy", with(optionalSecret), nil))
		// The same type stays atomic in initContainers.
		refused(t, apply("policy", with(optionalSecret), with(optionalSecret)), "409 Conflict")

		secret := must(relays.Get(ctx, name, get))(t).Spec.Pod.Containers[0].Env[0].ValueFrom.SecretKeyRef
		equal(t, "secret", toJSON(t, secret), `{"name":"tokens","key":"a","optional":true}`)
	})
}
