// Package compare says what a project would lose and gain if its generated files were
// replaced. It goes by meaning: the objects in a manifest, the exported declarations
// of a Go package, and the comments at the top of either.
package compare

import (
	"fmt"
	"regexp"
	"strings"
)

// Difference is what lies between an old text and a new one. Each entry is a phrase.
type Difference struct {
	// Lost is what the old one has and the new one lacks, or has otherwise.
	Lost []string
	// Gained is what only the new one has inside an object. Added are whole objects and declarations.
	Gained, Added []string
	// Excused is what Excuse has taken out of Lost.
	Excused []string
	// Reworded counts the descriptions that differ.
	Reworded int
}

func (d *Difference) losef(format string, args ...any) {
	d.Lost = append(d.Lost, fmt.Sprintf(format, args...))
}

func (d *Difference) gainf(format string, args ...any) {
	d.Gained = append(d.Gained, fmt.Sprintf(format, args...))
}

var years = regexp.MustCompile(`\b(19|20)[0-9]{2}\b([-,] ?(19|20)[0-9]{2}\b)*`)

// Wording returns a comment without what may change freely: its spacing and its years.
func Wording(comment string) string {
	return strings.Join(strings.Fields(years.ReplaceAllString(comment, "")), " ")
}

// firstLost returns the start of an old comment that is not among the new ones, or "".
func firstLost(old, fresh []string) string {
	kept := Wording(strings.Join(fresh, "\n"))
	for _, comment := range old {
		if !strings.Contains(kept, Wording(comment)) {
			return excerpt(strings.Join(strings.Fields(comment), " "))
		}
	}
	return ""
}

// excerpt shortens a text for a message.
func excerpt(text string) string {
	const longest = 200
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}
