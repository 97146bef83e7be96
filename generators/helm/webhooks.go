package helm

import (
	"fmt"
	"regexp"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"sigs.k8s.io/yaml"
)

// These stand in a webhook's YAML until its own text has been made literal.
var placeholders = regexp.MustCompile(`(?m)^ *(caBundle: AA==\n|name: crdsmith-service$|namespace: crdsmith-namespace$)`)

func webhooksTemplate(documents []byte) (string, error) {
	// The mutating kind has every field of the validating one.
	configurations, err := decodeAll[admissionv1.MutatingWebhookConfiguration](documents)
	if err != nil {
		return "", err
	}
	var text string
	for _, configuration := range configurations {
		for i := range configuration.Webhooks {
			markRelease(&configuration.Webhooks[i].ClientConfig)
		}
		hooks, err := yaml.Marshal(map[string][]admissionv1.MutatingWebhook{"webhooks": configuration.Webhooks})
		if err != nil {
			return "", err
		}
		text += fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n%s",
			configuration.APIVersion, configuration.Kind, releaseName(configuration.Name), labels(nil))
		text += "{{- with " + include("caAnnotation") + " }}\n  annotations:\n    {{ . }}\n{{- end }}\n"
		text += placeholders.ReplaceAllStringFunc(literal(string(hooks)), fillIn)
	}
	return withValues + unlessOff("webhook.enabled", text), nil
}

// markRelease leaves a URL, and a service or namespace that a marker names, as they are.
func markRelease(address *admissionv1.WebhookClientConfig) {
	if address.Service == nil {
		return
	}
	address.CABundle = []byte{0}
	if address.Service.Name == "webhook-service" {
		address.Service.Name = "crdsmith-service"
	}
	if address.Service.Namespace == placeholderNamespace {
		address.Service.Namespace = "crdsmith-namespace"
	}
}

func fillIn(line string) string {
	key, _, _ := strings.Cut(line, ":")
	switch strings.TrimSpace(key) {
	case "name":
		return key + ": " + serviceName
	case "namespace":
		return key + ": " + releaseNamespace
	}
	return caBundle(strings.Index(key, "caBundle"))
}
