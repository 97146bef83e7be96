package helm

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/manifest"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/markers"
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

func (c *chart) rolesTemplate(documents []byte) (string, error) {
	roles, err := decodeAll[rbacv1.Role](documents)
	if err != nil {
		return "", err
	}
	var text string
	for _, role := range roles {
		rules, err := yaml.Marshal(map[string][]rbacv1.PolicyRule{"rules": role.Rules})
		if err != nil {
			return "", err
		}
		text += roleHead(role, "") + literal(string(rules))
		binding := roleHead(role, "Binding") + fmt.Sprintf(`roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: %s
  name: %s
subjects:
- kind: ServiceAccount
  name: {{ %s | quote }}
  namespace: %s
`, role.Kind, roleName(role), include("serviceAccount"), releaseNamespace)
		if !c.isManagers(role.Name) {
			binding = fmt.Sprintf("{{- if has %q ($values.rbac.bind | default list) }}\n%s{{- end }}\n", role.Name, binding)
		}
		text += binding
	}
	return withValues + unlessOff("rbac.create", text), nil
}

// roleName tells a role in a fixed namespace from its namesake in the release's, which may be the same one.
func roleName(role rbacv1.Role) string {
	if role.Namespace == "" || role.Namespace == placeholderNamespace {
		return releaseName(role.Name)
	}
	return releaseName(role.Name + "-" + role.Namespace)
}

func roleHead(role rbacv1.Role, suffix string) string {
	text := fmt.Sprintf("---\napiVersion: %s\nkind: %s%s\nmetadata:\n  name: %s\n", role.APIVersion, role.Kind, suffix, roleName(role))
	switch role.Namespace {
	case "":
	case placeholderNamespace:
		text += "  namespace: " + releaseNamespace + "\n"
	default:
		text += "  namespace: " + literal(strconv.Quote(role.Namespace)) + "\n"
	}
	return text + labels(nil)
}

// isManagers tells the roles of the operator itself from those for other actors, which it must not get unasked.
func (c *chart) isManagers(name string) bool {
	for _, p := range c.Roots {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			if m.Value.(rbac.Rule).RoleName == name {
				return true
			}
		}
	}
	return name == config.Get[struct {
		RoleName string `key:"role-name"`
	}](c.Config).RoleName
}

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
