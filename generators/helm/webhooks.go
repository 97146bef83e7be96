package helm

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// webhookConfiguration holds either kind, since the mutating one has every field of the validating one.
type webhookConfiguration = admissionv1.MutatingWebhookConfiguration

func (c *chart) webhooksTemplate(configurations []webhookConfiguration) (string, error) {
	w := c.newWriter()
	for _, configuration := range configurations {
		o := object{Sort: webhookSort, Kind: configuration.Kind, Name: configuration.Name}
		body := "webhooks:\n"
		for _, hook := range configuration.Webhooks {
			body += w.webhook(o, hook)
		}
		w.add(o, configuration.APIVersion, w.value("name", o), body)
	}
	return w.result()
}

// keyOfWebhook matches a line that sets one of a webhook's own keys.
var keyOfWebhook = regexp.MustCompile(`(?m)^  (\w+):`)

// webhook returns one item of the list of webhooks. A URL stays as it is, and a key that the chart sets replaces the marker's.
func (w *writer) webhook(o object, hook admissionv1.MutatingWebhook) string {
	o.Webhook = hook.Name
	for _, rule := range hook.Rules {
		o.Groups = append(o.Groups, rule.APIGroups...)
	}
	service, ca := hook.ClientConfig.Service, hook.ClientConfig.CABundle
	if service != nil {
		hook.ClientConfig = admissionv1.WebhookClientConfig{}
	}
	keys, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&hook)
	added := w.check(w.lines("webhook", o, 2), err)
	for _, match := range keyOfWebhook.FindAllStringSubmatch(added, -1) {
		delete(keys, match[1])
	}

	var address string
	if _, isOurs := keys["clientConfig"]; isOurs && service != nil {
		delete(keys, "clientConfig")
		address = "  clientConfig:\n" + serviceTemplate(service, ca, w.value("service", o))
	}
	whole := w.check(literalOf(map[string][]map[string]any{"webhooks": {keys}}))
	return strings.TrimPrefix(whole, "webhooks:\n") + address + added
}

// serviceTemplate leaves a name or namespace that a marker has chosen as it is. A marker's CA is the default.
func serviceTemplate(service *admissionv1.ServiceReference, ca []byte, serviceName string) string {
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
