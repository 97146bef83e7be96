package helm

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

func dict(entries map[string]string) string {
	text := "(dict"
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		text += " " + strconv.Quote(key) + " " + strconv.Quote(entries[key])
	}
	return text + ")"
}

func caBundle(indent int) string {
	return "{{- with $values.webhook.caBundle }}\n" +
		strings.Repeat(" ", indent) + "caBundle: {{ quote . }}\n{{- end }}\n"
}

const releaseNamespace = "{{ quote .Release.Namespace }}"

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
