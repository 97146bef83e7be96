package helm

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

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

// localName is the name of an object in the release's own namespace.
func localName(name string) string {
	return fmt.Sprintf(`{{ printf "%%s-%%s" (%s) %q | include "crdsmith.quote" }}`, include("fullname"), name)
}

// clusterName is the name of any other object. A release of the same name in another namespace must not share it.
func clusterName(name string) string {
	return fmt.Sprintf(`{{ include "crdsmith.clusterName" (list . %q) | include "crdsmith.quote" }}`, name)
}

func caBundle(indent int) string {
	return "{{- with $values.webhook.caBundle }}\n" +
		strings.Repeat(" ", indent) + "caBundle: {{ quote . }}\n{{- end }}\n"
}

var (
	serviceName      = "{{ " + include("webhookService") + " | quote }}"
	releaseNamespace = "{{ quote .Release.Namespace }}"
)

// What kubebuilder's scaffolding leaves for kustomize to replace.
const (
	placeholderNamespace = "system"
	placeholderService   = "webhook-service"
)

// decodeAll returns the objects in the files of a plain generator.
func decodeAll[T any](plain []output.Job) ([]T, error) {
	var all []T
	for _, job := range plain {
		content, err := job.Render()
		if err != nil {
			return nil, err
		}
		for _, document := range manifest.Split(job.Path, content) {
			var object *T
			if err := yaml.Unmarshal([]byte(document.Text), &object); err != nil {
				return nil, err
			}
			if object != nil {
				all = append(all, *object)
			}
		}
	}
	return all, nil
}

// literalOf returns a template that Helm renders to the YAML of a struct or map.
func literalOf[T any](mapping T) (string, error) {
	text, err := yaml.Marshal(mapping)
	if err != nil {
		return "", err
	}
	return literal(text)
}
