package adopt

import (
	"context"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// This file finds the settings for what a script does to CRDs after controller-gen has written them.

// guessMetadata looks for the labels or annotations that all of a step's CRDs have, and that no marker gives them.
func guessMetadata(section, key string) guess {
	return func(a *adoption, s *step) config.Values {
		if !s.runs(crd.Generator) {
			return nil
		}
		var common map[string]string
		for _, m := range a.manifestsOf(s) {
			for _, old := range m.Documents {
				if common == nil {
					common = textsOf(old, section)
				}
				maps.DeleteFunc(common, func(name, value string) bool { return textsOf(old, section)[name] != value })
			}
		}
		maps.DeleteFunc(common, func(name, value string) bool {
			lacksIt := func(fresh compare.Document) bool { return textsOf(fresh, section)[name] != value }
			return name == ctools.VersionAnnotation || !slices.ContainsFunc(s.trial.fresh.Documents, lacksIt)
		})
		if len(common) == 0 {
			return nil
		}
		return config.Values{key: common}
	}
}

func textsOf(d compare.Document, section string) map[string]string {
	texts := map[string]string{}
	entries, _ := d.At("metadata", section).(map[string]any)
	for name, value := range entries {
		if text, isText := value.(string); isText {
			texts[name] = text
		}
	}
	return texts
}

// mostOverrides is how many overrides a reviewer can be asked to read.
const mostOverrides = 100

// offerOverrides gives a step that is held back the overrides with which it would lose nothing. The step stays
// held back: only its author can tell an edit on purpose from a file that is out of date.
func (a *adoption) offerOverrides(ctx context.Context) error {
	var originals, variants []*step
	for _, s := range where(a.stepsThatAre(heldBack), func(s *step) bool { return s.runs(crd.Generator) }) {
		var edits []compare.Edit
		for _, m := range a.manifestsOf(s) {
			for _, old := range m.Documents {
				edits = append(edits, compare.Edits(old, s.trial.fresh.Find(old.Title()))...)
			}
		}
		if len(edits) > 0 && len(edits) <= mostOverrides {
			originals, variants = append(originals, s), append(variants, s.with(config.Values{"overrides": edits}))
		}
	}
	err := a.try(ctx, variants)
	for i, variant := range variants {
		if err == nil && variant.trial.isSafe() {
			originals[i].settings = variant.settings
		}
	}
	return err
}
