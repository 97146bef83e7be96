package helm

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// conversionBlock matches spec.conversion, which the chart points at the release's own Service.
var conversionBlock = regexp.MustCompile(`\A  conversion:\n(    .*\n)*`)

func crdTemplate(m gen.Manifest, webhook *schema.ConversionWebhook) (string, error) {
	spec, err := specTemplate(m)
	if err != nil {
		return "", err
	}
	object := m.CRD.Object
	// A chart has a Service of its own, so conversion code is enough even without conversion-webhook.
	converts := object.Spec.Conversion != nil || len(m.CRD.Versions) > 1 && m.CRD.HasConversionCode()

	text := "apiVersion: " + object.APIVersion + "\n"
	text += "kind: " + object.Kind + "\n"
	text += "metadata:\n"
	text += "  name: " + escapeActions(object.Name) + "\n"
	text += labels(object.Labels)
	text += "  annotations:\n"
	text += fmt.Sprintf("    {{- include \"crdsmith.crdAnnotations\" (list . %s %t) | nindent 4 }}\n", dict(object.Annotations), converts)
	text += "spec:\n"
	if converts {
		text += conversionTemplate(webhook)
	}
	return withValues + unlessOff("crds.enabled", text+spec), nil
}

// specTemplate returns the entries of the plain CRD's spec, but for its conversion.
func specTemplate(m gen.Manifest) (string, error) {
	plain, err := m.Render()
	if err != nil {
		return "", err
	}
	whole, err := literal(plain)
	if err != nil {
		return "", err
	}
	_, spec, _ := strings.Cut(whole, "\nspec:\n")
	return conversionBlock.ReplaceAllString(spec, ""), nil
}

func conversionTemplate(webhook *schema.ConversionWebhook) string {
	text := `  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig:
` + caBundle(8) + `        service:
          name: ` + serviceName + `
          namespace: ` + releaseNamespace + `
          path: ` + webhook.URLPath() + "\n"
	if webhook != nil && webhook.Port != nil {
		text += fmt.Sprintf("          port: %d\n", *webhook.Port)
	}
	return text
}
