package pipeline

import (
	"os"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
)

// withoutKnown drops the findings that a baseline lists. It comes after the cache, since
// the run itself rewrites that file.
func (r *run) withoutKnown(findings []diag.Diagnostic) []diag.Diagnostic {
	isKnown := map[string]bool{}
	for _, place := range r.places {
		if place.Baseline == "" {
			continue
		}
		// A file that cannot be read is reported when it is compared.
		content, _ := os.ReadFile(place.Baseline)
		for line := range strings.Lines(ownership.PlainText(content)) {
			isKnown[strings.TrimSpace(line)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(findings), func(d diag.Diagnostic) bool {
		return d.Detail != "" && isKnown[d.Detail]
	})
}
