package output

import (
	"strings"

	"sigs.k8s.io/yaml"
)

// IsMachineYAML reports whether text is a series of documents in exactly the layout
// that controller-gen gives them: sorted keys, no comments and no blank lines. Only
// if mayHaveHeader is set can comments stand above them.
func IsMachineYAML(text string, mayHaveHeader bool) bool {
	for line := range strings.Lines(text) {
		// Older releases start with a blank line.
		if strings.TrimSpace(line) != "" && (!mayHaveHeader || !strings.HasPrefix(line, "#")) {
			break
		}
		text = text[len(line):]
	}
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
