package helm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// conversionBlock matches spec.conversion, which the chart points at the release's own Service.
var conversionBlock = regexp.MustCompile(`\A  conversion:\n(    .*\n)*`)

func (c *chart) crdTemplate(m gen.Manifest, webhook *schema.ConversionWebhook) (string, error) {
	w, crd := c.newWriter(), m.CRD.Object
	o := object{Sort: crdSort, Kind: crd.Kind, Name: crd.Name, Labels: dict(crd.Labels), Annotations: dict(crd.Annotations)}
	// A chart has a Service of its own, so conversion code is enough even without conversion-webhook.
	o.Converts = crd.Spec.Conversion != nil || len(m.CRD.Versions) > 1 && m.CRD.HasConversionCode()
	o.Converts = w.flag("converts", o)

	body := "spec:\n"
	if o.Converts {
		body += conversionTemplate(webhook, w.value("service", o))
	} else if len(crd.Spec.Versions) == 1 {
		body += `  {{- include "crdsmith.leftoverConversion" (list . ` + strconv.Quote(crd.Name) + ") }}\n"
	}
	w.add(o, crd.APIVersion, escapeActions(crd.Name), body+w.check(specTemplate(m)))
	return w.result()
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

func conversionTemplate(webhook *schema.ConversionWebhook, serviceName string) string {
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
