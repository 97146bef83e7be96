package output

import (
	"strings"

	"sigs.k8s.io/yaml"
)

// IsMachineYAML reports whether text is a series of documents in exactly the layout
// that controller-gen gives them: sorted keys, no comments and no blank lines.
func IsMachineYAML(text string) bool {
	text, startsDocument := strings.CutPrefix(text, "---\n")
	if !startsDocument {
		return false
	}
	for _, document := range strings.SplitAfter(text, "\n---\n") {
		document = strings.TrimSuffix(document, "---\n")
		var object map[string]any
		if yaml.Unmarshal([]byte(document), &object) != nil {
			return false
		}
		if canonical, err := yaml.Marshal(object); err != nil || string(canonical) != document {
			return false
		}
	}
	return true
}
