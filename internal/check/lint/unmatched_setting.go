package lint

import (
	"go/token"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// Names holds what a target's sources have that its settings can name.
type Names struct {
	Gates []string
	Kinds []KindName
}

// KindName is a version of a kind whose schema comes from its Go type.
type KindName struct{ Group, Version, Kind string }

// NamesIn returns those of a model.
func NamesIn(m *model.Model) *Names {
	names := &Names{}
	for _, p := range m.Program.Parsed() {
		for _, marker := range p.Comments {
			if gate := schema.GateOf(marker); gate != "" && !slices.Contains(names.Gates, gate) {
				names.Gates = append(names.Gates, gate)
			}
		}
	}
	for _, crd := range m.CRDs {
		for _, v := range crd.Versions {
			if crd.Origin != schema.FromFile {
				names.Kinds = append(names.Kinds, KindName{crd.Object.Spec.Group, v.Name, v.Type.Name})
			}
		}
	}
	return names
}

// Settings are those of one target. Names is nil if the run has not seen all of its sources.
type Settings struct {
	schema.Options
	Names *Names
}

// UnmatchedSettings reports the gates and overrides that name nothing. Targets inherit both, so
// one need only match in some target that has it.
func UnmatchedSettings(targets []Settings, gatePos func(gate string) token.Position) []diag.Diagnostic {
	found := &diag.List{}
	for _, target := range targets {
		for _, gate := range target.FeatureGates {
			hasGate := func(other Settings) bool { return slices.Contains(other.FeatureGates, gate) }
			if names := namesWhere(targets, hasGate); names != nil && !slices.Contains(names.Gates, gate) {
				found.Addf(diag.BadConfig, gatePos(gate), "feature-gates: no marker or override has the gate %q; %s",
					gate, suggest.Hint(gate, names.Gates))
			}
		}
		for _, entry := range target.Overrides {
			hasEntry := func(other Settings) bool {
				return slices.ContainsFunc(other.Overrides, func(o schema.Override) bool { return o.Pos == entry.Pos })
			}
			if names := namesWhere(targets, hasEntry); names != nil {
				checkKindOf(entry, names.Kinds, found)
			}
		}
	}
	return found.Sorted()
}

// namesWhere returns nil if those of any of the targets are not known.
func namesWhere(targets []Settings, takes func(Settings) bool) *Names {
	all := &Names{}
	for _, target := range targets {
		if !takes(target) {
			continue
		}
		if target.Names == nil {
			return nil
		}
		all.Kinds = append(all.Kinds, target.Names.Kinds...)
		all.Gates = append(all.Gates, target.Names.Gates...)
		for _, entry := range target.Overrides {
			if entry.FeatureGate != "" {
				all.Gates = append(all.Gates, entry.FeatureGate)
			}
		}
	}
	all.Gates = sets.List(sets.New(all.Gates...))
	return all
}

func checkKindOf(entry schema.Override, kinds []KindName, found *diag.List) {
	var names, versions []string
	for _, k := range kinds {
		names = append(names, k.Kind)
		if entry.IsFor(k.Group, entry.Version, k.Kind) {
			versions = append(versions, k.Version)
		}
	}
	switch {
	case len(versions) == 0:
		found.Addf(diag.BadConfig, entry.Pos, "overrides: no kind %q has its schema made from Go, as those of existing-crds have not; %s",
			entry.Kind, suggest.Hint(entry.Kind, sets.List(sets.New(names...))))
	case entry.Version != "" && !slices.Contains(versions, entry.Version):
		found.Addf(diag.BadConfig, entry.Pos, "overrides: %s has no version %q; %s",
			entry.Kind, entry.Version, suggest.Hint(entry.Version, sets.List(sets.New(versions...))))
	}
}
