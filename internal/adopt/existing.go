package adopt

import (
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/crdfile"
)

// findExistingCRDs names the hand-written CRDs of the project's kinds, unless a kind has
// several that differ.
func (a *adoption) findExistingCRDs() {
	var generated []string
	for _, s := range a.crdSteps() {
		generated = append(generated, a.crdNames(s)...)
	}
	all := crdfile.Set{}
	var paths []string
	for _, m := range a.found.manifests {
		if m.isStamped() || !slices.ContainsFunc(m.Documents, a.isOwnCRD) {
			continue
		}
		own := crdfile.Set{}
		isReadable := own.Add(m.path, []byte(m.text)) == nil && len(own) > 0
		isGenerated := slices.ContainsFunc(generated, func(name string) bool { return own[name].Pos.Line > 0 })
		if !isReadable || isGenerated {
			continue
		}
		paths = append(paths, m.path)
		if all.Merge(own) != nil {
			a.notes = append(a.notes, fmt.Sprintf("The hand-written CRDs in %s disagree. Name the right ones "+
				"under existing-crds, to have the Go checked against them.", a.summary(paths)))
			return
		}
	}
	for _, path := range paths {
		named, _ := a.common["existing-crds"].([]string)
		a.common["existing-crds"] = append(named, a.relative(path))
	}
}
