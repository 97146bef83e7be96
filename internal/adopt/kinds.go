package adopt

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/markers"
)

// kindsIn returns the kinds to which the packages give a CRD.
func kindsIn(sources []*source) []schema.GroupKind {
	var kinds []schema.GroupKind
	for _, p := range where(sources, func(p *source) bool { return p.feeds(crd.Generator) }) {
		group, _, _ := p.GroupVersion()
		for _, t := range p.Types {
			kind := schema.GroupKind{Group: group, Kind: t.Name}
			if t.IsKind() && !t.Markers.Has(markers.SkipVersion) && !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// keepToKindsOf sets kinds or exclude-kinds, so that a step makes no CRD that its files lack.
// A file that is named after its one kind is not to get a later kind either.
func (s *step) keepToKindsOf(files []*yamlFile) {
	var present []schema.GroupKind
	for _, m := range files {
		for _, d := range m.Documents {
			present = append(present, schema.GroupKind{Group: d.Text("spec", "group"), Kind: d.Text("spec", "names", "kind")})
		}
	}
	all := kindsIn(s.sources)
	missing := where(all, func(kind schema.GroupKind) bool { return !slices.Contains(present, kind) })
	namesOf := func(kinds []schema.GroupKind) []string {
		var names []string
		for _, kind := range kinds {
			isNamesake := func(other schema.GroupKind) bool { return other != kind && other.Kind == kind.Kind }
			if names = append(names, kind.Kind); slices.ContainsFunc(all, isNamesake) {
				names[len(names)-1] = kind.String()
			}
		}
		return names
	}

	isOneFile := s.place == files[0].path
	letters := notInName.ReplaceAllString(strings.ToLower(filepath.Base(s.place)), "")
	switch {
	case isOneFile && len(present) == 1 && (len(missing) > 0 || strings.Contains(letters, strings.ToLower(present[0].Kind))):
		s.settings["kinds"], s.output = namesOf(present), strings.ToLower(present[0].Kind)+"-crd"
	case len(missing) > len(present) || len(present) == 1 && len(missing) == 1:
		s.settings["kinds"] = namesOf(present)
	case len(missing) > 0:
		s.settings["exclude-kinds"] = namesOf(missing)
	}
	s.leftOut = missing
}

// noteLeftOutKinds names the kinds that no step makes a CRD of, since the CRD files may only be out of date.
func (a *adoption) noteLeftOutKinds() {
	steps := a.crdSteps()
	kindsOf := map[*step][]schema.GroupKind{}
	for _, s := range steps {
		kindsOf[s] = kindsIn(s.sources)
	}
	for _, kind := range kindsIn(a.sources) {
		having := where(steps, func(s *step) bool { return slices.Contains(kindsOf[s], kind) })
		if len(having) > 0 && !slices.ContainsFunc(having, func(s *step) bool { return !slices.Contains(s.leftOut, kind) }) {
			a.notes = append(a.notes, fmt.Sprintf("No generated file has the CRD of %s, so the config leaves that kind out. "+
				"To get the CRD, change kinds or exclude-kinds.", kind.Kind))
		}
	}
}
