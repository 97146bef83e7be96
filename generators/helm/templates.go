package helm

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/manifest"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// literal keeps Helm from reading users' text as an action.
func literal(text string) string { return strings.ReplaceAll(text, "{{", `{{ "{{" }}`) }

func include(name string) string { return `include "crdsmith.` + name + `" .` }

// unlessOff wraps a template in a switch of the values that is on if it is not set.
func unlessOff(key, template string) string {
	return fmt.Sprintf("{{- if ne (toString $values.%s) \"false\" }}\n%s{{- end }}\n", key, template)
}

// withValues starts a template.
var withValues = "{{- $values := " + include("values") + " | fromYaml }}\n"

func dict(entries map[string]string) string {
	text := "(dict"
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		text += " " + strconv.Quote(key) + " " + strconv.Quote(entries[key])
	}
	return text + ")"
}

func labels(own map[string]string) string {
	return fmt.Sprintf("  labels:\n    {{- include \"crdsmith.labels\" (list . %s) | nindent 4 }}\n", dict(own))
}

// releaseName is the name of a cluster-wide object, which several releases must not share.
func releaseName(name string) string {
	return fmt.Sprintf(`{{ printf "%%s-%%s" (%s) %q | quote }}`, include("fullname"), name)
}

func caBundle(indent int) string {
	return "{{- with $values.webhook.caBundle }}\n" +
		strings.Repeat(" ", indent) + "caBundle: {{ quote . }}\n{{- end }}\n"
}

var (
	serviceName      = "{{ " + include("webhookService") + " | quote }}"
	releaseNamespace = "{{ quote .Release.Namespace }}"
)

// conversionBlock matches spec.conversion, which the chart points at the release's own Service.
var conversionBlock = regexp.MustCompile(`\A  conversion:\n(    .*\n)*`)

func crdTemplate(m gen.Manifest, webhook *schema.ConversionWebhook) (string, error) {
	plain, err := m.Render()
	if err != nil {
		return "", err
	}
	_, spec, _ := strings.Cut(string(plain), "\nspec:\n")
	spec = conversionBlock.ReplaceAllString(spec, "")
	object := m.CRD.Object
	converts := len(m.CRD.Versions) > 1 && m.CRD.HasConversionCode()

	text := "{{- $annotations := merge " + dict(object.Annotations) + " ($values.crds.annotations | default dict) }}\n" +
		unlessOff("crds.keep", `{{- $_ := set $annotations "helm.sh/resource-policy" "keep" }}`+"\n")
	if converts {
		text += "{{- $_ := merge $annotations (" + include("caAnnotation") + " | fromYaml) }}\n"
	}
	text += "apiVersion: " + object.APIVersion + "\nkind: " + object.Kind + "\nmetadata:\n  name: " + literal(object.Name) + "\n" +
		labels(object.Labels) + "  annotations:\n    {{- include \"crdsmith.texts\" $annotations | trim | nindent 4 }}\nspec:\n"
	if converts {
		text += `  conversion:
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
	}
	return withValues + unlessOff("crds.enabled", text+literal(spec)), nil
}

// decodeAll returns the documents of what controller-tools has written.
func decodeAll[T any](documents []byte) ([]T, error) {
	var all []T
	for _, document := range manifest.Split("", documents) {
		var object *T
		if err := yaml.Unmarshal([]byte(document.Text), &object); err != nil {
			return nil, err
		}
		if object != nil {
			all = append(all, *object)
		}
	}
	return all, nil
}

// placeholderNamespace is what kubebuilder's scaffolding leaves for kustomize to replace.
const placeholderNamespace = "system"
