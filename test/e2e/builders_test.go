package e2e

//go:generate go tool crdsmith generate --config builders/crdsmith.yaml

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	localdemov1 "github.com/crdsmith/crdsmith/test/e2e/builders/applyconfiguration/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

// relayWithWholeSecret uses the configurations of builders: local, which take corev1's own structs.
func relayWithWholeSecret(name string, secret corev1.SecretKeySelector) *localdemov1.RelayApplyConfiguration {
	token := corev1.EnvVar{Name: "TOKEN", ValueFrom: &corev1.EnvVarSource{SecretKeyRef: &secret}}
	pod := corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Env: []corev1.EnvVar{token}}}}
	return localdemov1.Relay(name).WithSpec(localdemov1.RelaySpec().WithPod(pod))
}

// relayWithBuiltSecret uses the default ones.
func relayWithBuiltSecret(
	name string, secret *applycorev1.SecretKeySelectorApplyConfiguration,
) *applydemov1.RelayApplyConfiguration {
	token := applycorev1.EnvVar().WithName("TOKEN").WithValueFrom(applycorev1.EnvVarSource().WithSecretKeyRef(secret))
	pod := applycorev1.PodSpec().WithContainers(applycorev1.Container().WithName("main").WithEnv(token))
	return applydemov1.Relay(name).WithSpec(applydemov1.RelaySpec().WithPod(pod))
}

// applyRelay sends what Apply would, for a configuration of either set.
func applyRelay(
	t *testing.T, client versioned.Interface, name string, configuration any, options metav1.ApplyOptions,
) (*demov1.Relay, error) {
	body := []byte(toJSON(t, configuration))
	return client.DemoV1().Relays().Patch(ctx, name, types.ApplyPatchType, body, options.ToPatchOptions())
}

func secretOfRelay(t *testing.T, relay *demov1.Relay) string {
	return toJSON(t, relay.Spec.Pod.Containers[0].Env[0].ValueFrom.SecretKeyRef)
}

var forcedByNamer = metav1.ApplyOptions{FieldManager: "namer", Force: true}

func TestAStructWithoutABuilderWipesAnotherManagersField(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, name string) {
		onlyKey := relayWithWholeSecret(name, corev1.SecretKeySelector{Key: "token"})
		tokens := corev1.LocalObjectReference{Name: "tokens"}
		onlyName := relayWithWholeSecret(name, corev1.SecretKeySelector{LocalObjectReference: tokens})

		must(applyRelay(t, client, name, onlyKey, as("keyer")))(t)
		refused(t, errorOf(applyRelay(t, client, name, onlyName, as("namer"))), "409 Conflict")
		stored := must(applyRelay(t, client, name, onlyName, forcedByNamer))(t)
		equal(t, "secret", secretOfRelay(t, stored), `{"name":"tokens","key":""}`)
	})
}

func TestTheDefaultBuildersKeepAnotherManagersField(t *testing.T) {
	onServerAndFake(t, func(t *testing.T, client versioned.Interface, name string) {
		onlyKey := relayWithBuiltSecret(name, applycorev1.SecretKeySelector().WithKey("token"))
		onlyName := relayWithBuiltSecret(name, applycorev1.SecretKeySelector().WithName("tokens"))

		relays := client.DemoV1().Relays()

		must(relays.Apply(ctx, onlyKey, as("keyer")))(t)
		must(relays.Apply(ctx, onlyName, as("namer")))(t)
		stored := must(relays.Apply(ctx, onlyName, forcedByNamer))(t)
		equal(t, "secret", secretOfRelay(t, stored), `{"name":"tokens","key":"token"}`)

		owned := must(applydemov1.ExtractRelay(stored, "namer"))(t)
		equal(t, "what the namer owns", toJSON(t, owned), toJSON(t, onlyName))
	})
}
