package helm

import (
	"encoding/base64"
	"fmt"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
)

// webhookConfiguration holds either kind, since the mutating one has every field of the validating one.
type webhookConfiguration = admissionv1.MutatingWebhookConfiguration

func webhooksTemplate(configurations []webhookConfiguration) (string, error) {
	var text string
	for _, configuration := range configurations {
		text += fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n%s",
			configuration.APIVersion, configuration.Kind, clusterName(configuration.Name), labels(nil))
		text += "{{- with " + include("caAnnotation") + " }}\n  annotations:\n    {{ . }}\n{{- end }}\n"
		text += "webhooks:\n"
		for _, hook := range configuration.Webhooks {
			item, err := webhookTemplate(hook)
			if err != nil {
				return "", err
			}
			text += item
		}
	}
	return withValues + unlessOff("webhook.enabled", text), nil
}

// webhookTemplate returns one item of the list of webhooks. A URL stays as it is.
func webhookTemplate(hook admissionv1.MutatingWebhook) (string, error) {
	address := hook.ClientConfig
	if address.Service != nil {
		hook.ClientConfig = admissionv1.WebhookClientConfig{}
	}
	whole, err := literalOf(map[string][]admissionv1.MutatingWebhook{"webhooks": {hook}})
	if err != nil {
		return "", err
	}
	item := strings.TrimPrefix(whole, "webhooks:\n")
	if address.Service == nil {
		return item, nil
	}
	// The lines of a user's text are indented further, so only the key itself matches.
	return strings.Replace(item, "\n  clientConfig: {}\n", "\n  clientConfig:\n"+serviceTemplate(address.Service, address.CABundle), 1), nil
}

// serviceTemplate leaves a name or namespace that a marker has chosen as it is. A marker's CA is the default.
func serviceTemplate(service *admissionv1.ServiceReference, ca []byte) string {
	name := literalScalar(service.Name)
	if service.Name == placeholderService {
		name = serviceName
	}
	namespace := literalScalar(service.Namespace)
	if service.Namespace == placeholderNamespace {
		namespace = releaseNamespace
	}
	text := caBundle(4)
	if len(ca) > 0 {
		text = fmt.Sprintf("    caBundle: {{ $values.webhook.caBundle | default %q | quote }}\n", base64.StdEncoding.EncodeToString(ca))
	}
	text += "    service:\n"
	text += "      name: " + name + "\n"
	text += "      namespace: " + namespace + "\n"
	if service.Path != nil {
		text += "      path: " + literalScalar(*service.Path) + "\n"
	}
	if service.Port != nil {
		text += fmt.Sprintf("      port: %d\n", *service.Port)
	}
	return text
}
