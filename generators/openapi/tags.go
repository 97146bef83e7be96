package openapi

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/markers"
)

// This file reads tags from comment lines, and not from load.Markers. Those follow controller-gen, which does not
// know all of these tags, and sometimes attaches a line to another declaration than gengo does.

// valuesOf returns what follows the equals sign in each line with a tag.
func valuesOf(comment []string, tag string) []string {
	var values []string
	for _, line := range comment {
		if name, value := splitTag(line); name == tag {
			values = append(values, value)
		}
	}
	return values
}

// splitTag returns no name for a line of prose.
func splitTag(line string) (name, value string) {
	text, isTag := strings.CutPrefix(strings.Trim(line, " "), "+")
	if !isTag {
		return "", ""
	}
	name, value, _ = strings.Cut(text, "=")
	return name, value
}

func hasTag(comment []string, tag string) bool { return len(valuesOf(comment, tag)) > 0 }

// says reports whether a comment has +k8s:openapi-gen with that value.
func says(comment []string, value string) bool {
	return slices.Contains(valuesOf(comment, markers.OpenAPIGen.Name), value)
}

// without returns a comment without the lines that pass a test.
func without(comment []string, test func(name, value string) bool) []string {
	return slices.Clip(slices.DeleteFunc(slices.Clone(comment), func(line string) bool { return test(splitTag(line)) }))
}
