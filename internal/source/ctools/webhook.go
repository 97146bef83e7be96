package ctools

import (
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/controller-tools/pkg/webhook"
)

// MarkerError is an error that one marker has caused.
type MarkerError struct {
	// Index counts the markers over all packages.
	Index int
	Err   error
}

func (e MarkerError) Error() string { return e.Err.Error() }

// Webhooks returns the webhook configurations for the markers of each package, or
// nil if there are none. Its error is a MarkerError.
func Webhooks(byPackage [][]Marker, header string) ([]byte, error) {
	r := newRun(header)
	for _, all := range byPackage {
		r.addPackageMarkers(all)
	}
	err := webhook.Generator{HeaderFile: headerFile}.Generate(&r.GenerationContext)
	if err != nil {
		// The generator's errors name no marker, so its checks are repeated.
		index := slices.IndexFunc(slices.Concat(byPackage...), func(m Marker) bool { return causes(m, err) })
		return nil, MarkerError{Index: max(index, 0), Err: err}
	}
	return r.written.Bytes(), nil
}

// longestTimeout is the most seconds that the server waits for a webhook.
const longestTimeout = 30

func causes(m Marker, reported error) bool {
	hook, isHook := m.Value.(webhook.Config)
	if !isHook {
		return strings.HasSuffix(reported.Error(), duplicateConfiguration+m.Value.(webhook.WebhookConfig).Name)
	}
	var err error
	if hook.Mutating {
		_, err = hook.ToMutatingWebhook()
	} else {
		_, err = hook.ToValidatingWebhook()
	}
	isFreeOfEffects := strings.HasPrefix(strings.ToLower(hook.SideEffects), "none")
	return err != nil || !isFreeOfEffects || len(hook.AdmissionReviewVersions) == 0 || hook.TimeoutSeconds > longestTimeout
}

// Webhook returns what a marker becomes, in the fields that both kinds of webhook have.
func Webhook(marker webhook.Config) (*admissionv1.ValidatingWebhook, error) {
	// controller-tools rewrites the groups in place.
	marker.Groups = slices.Clone(marker.Groups)
	if !marker.Mutating {
		hook, err := marker.ToValidatingWebhook()
		return &hook, err
	}
	hook, err := marker.ToMutatingWebhook()
	return &admissionv1.ValidatingWebhook{
		Name: hook.Name, ClientConfig: hook.ClientConfig, Rules: hook.Rules, FailurePolicy: hook.FailurePolicy,
		AdmissionReviewVersions: hook.AdmissionReviewVersions,
	}, err
}
