package compare

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/check/breaking"
)

// Document is one object of a manifest, as untyped data.
type Document map[string]any

// Manifest is a YAML file.
type Manifest struct {
	Documents []Document
	comments  []string
}

// ParseManifest fails for a file that is not YAML, or has anything but objects.
func ParseManifest(text string) (Manifest, error) {
	var m Manifest
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return m, nil
		} else if err != nil {
			return m, err
		}
		m.tidy(&node)
		var document map[string]any
		if err := node.Decode(&document); err != nil {
			return m, err
		}
		if document != nil {
			flattenEnums(Document(document).At("spec", "versions"))
			m.Documents = append(m.Documents, document)
		}
	}
}

// tidy collects the comments in and below a node, and brings old CEL rules up to date.
func (m *Manifest) tidy(node *yaml.Node) {
	node.Value = breaking.InTodaysForm(node.Value)
	for line := range strings.Lines(node.HeadComment + "\n" + node.LineComment + "\n" + node.FootComment) {
		if line = strings.TrimSpace(line); strings.Trim(line, "#") != "" {
			m.comments = append(m.comments, line)
		}
	}
	for _, child := range node.Content {
		m.tidy(child)
	}
}

// flattenEnums replaces an allOf of enums by the one enum that means the same. Before v0.21,
// controller-gen wrote such an allOf if both a field and its type had an enum.
func flattenEnums(value any) {
	items, _ := value.([]any)
	object, _ := value.(map[string]any)
	for _, child := range slices.AppendSeq(slices.Clone(items), maps.Values(object)) {
		flattenEnums(child)
	}
	parts := Document(object).Items("allOf")
	isMore := func(part Document) bool { return len(part) != 1 || part["enum"] == nil }
	if len(parts) == 0 || object["enum"] != nil || slices.ContainsFunc(parts, isMore) {
		return
	}
	allowed, _ := parts[0]["enum"].([]any)
	for _, part := range parts {
		own, _ := part["enum"].([]any)
		allowed = missingFrom(missingFrom(own, allowed), allowed)
	}
	delete(object, "allOf")
	object["enum"] = allowed
}

// At returns the value below some keys, or nil.
func (d Document) At(keys ...string) any {
	var value any = map[string]any(d)
	for _, key := range keys {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

// Text is At for a string.
func (d Document) Text(keys ...string) string {
	text, _ := d.At(keys...).(string)
	return text
}

// Items is At for a list of objects.
func (d Document) Items(keys ...string) []Document {
	list, _ := d.At(keys...).([]any)
	var items []Document
	for _, item := range list {
		if object, isObject := item.(map[string]any); isObject {
			items = append(items, object)
		}
	}
	return items
}

// texts is At for a list of strings.
func (d Document) texts(keys ...string) []string {
	list, _ := d.At(keys...).([]any)
	var texts []string
	for _, item := range list {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

// Kind returns the object's kind.
func (d Document) Kind() string { return d.Text("kind") }

// Name returns the object's name.
func (d Document) Name() string { return d.Text("metadata", "name") }

// IsCRD reports whether it is a CustomResourceDefinition.
func (d Document) IsCRD() bool { return d.Kind() == "CustomResourceDefinition" }

// IsRole reports whether it is a Role or a ClusterRole.
func (d Document) IsRole() bool { return d.Kind() == "Role" || d.Kind() == "ClusterRole" }

// Title tells the object from the others of a project.
func (d Document) Title() string {
	if d.IsCRD() {
		return d.Name()
	}
	return d.Kind() + " " + strings.TrimPrefix(d.Text("metadata", "namespace")+"/"+d.Name(), "/")
}
