package compare

import (
	"slices"
	"strings"
)

// Reports compares two of openapi-gen's lists of violations. One that is gone has been fixed, and is no loss.
func Reports(old, fresh string) Difference {
	var d Difference
	known := strings.Split(old, "\n")
	for line := range strings.SplitSeq(strings.TrimSpace(fresh), "\n") {
		if !slices.Contains(known, line) {
			d.Gained = append(d.Gained, line)
		}
	}
	return d
}
