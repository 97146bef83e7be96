// Package manual renders the reference pages, and the same text for a terminal.
//
// The commands markers and rules print from here. This package's test writes the generated parts of docs/ from
// the definitions of markers, rules and settings, and make docs runs it with -update.
package manual

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/markers"
)

func sentence(text string) string { return strings.Join(strings.Fields(text), " ") }

func places(marker *markers.Definition) string {
	var names []string
	for _, target := range marker.Targets {
		names = append(names, string(target))
	}
	return strings.Join(names, " or ")
}

// MarkerList returns one line for each marker, by category.
func MarkerList(entries []*markers.Definition) string {
	var text strings.Builder
	for i, entry := range entries {
		if i == 0 || entry.Category != entries[i-1].Category {
			fmt.Fprintf(&text, "\n%s\n", entry.Category)
		}
		fmt.Fprintf(&text, "  %-46s %s\n", "+"+entry.Name, sentence(entry.Summary))
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// MarkerDetails returns all the help of some markers.
func MarkerDetails(entries []*markers.Definition) string {
	var sections []string
	for _, entry := range entries {
		var text strings.Builder
		fmt.Fprintf(&text, "%s\n\nOn a %s: %s\n", entry.Usage(), places(entry), sentence(entry.Summary))
		if len(entry.Arguments) > 0 {
			text.WriteString("\n")
		}
		for _, argument := range entry.Arguments {
			fmt.Fprintf(&text, "  %-14s %s\n", argument.Name, sentence(argument.Summary))
		}
		if entry.Details != "" {
			fmt.Fprintf(&text, "\n%s\n", strings.TrimSpace(entry.Details))
		}
		sections = append(sections, text.String())
	}
	return strings.Join(sections, "\n")
}
