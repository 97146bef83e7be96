package lint

import (
	"go/token"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/markers"
)

// Names lists the feature gates, kinds and overrides in a target's sources that its settings can refer to.
type Names struct {
	Gates []string
	Kinds []KindName
	// MatchedOverrides comes from schema.Set. It counts only if HasSchemas is true.
	MatchedOverrides []token.Position
	HasSchemas       bool
}

// KindName is a version of a kind.
type KindName struct {
	Group, Version, Kind string
	// IsFromGo says that its schema is made from its Go type.
	IsFromGo bool
}

// NamesIn returns the names in a model that settings can refer to.
func NamesIn(m *model.Model) *Names {
	names := &Names{MatchedOverrides: m.MatchedOverrides, HasSchemas: m.Purpose == schema.ForManifests}
	for _, p := range m.Program.Parsed() {
		for _, marker := range p.Comments {
			if gate := schema.GateOf(marker); gate != "" && !slices.Contains(names.Gates, gate) {
				names.Gates = append(names.Gates, gate)
			}
		}
	}
	for _, crd := range m.CRDs {
		for _, v := range crd.Versions {
			names.Kinds = append(names.Kinds, KindName{crd.Object.Spec.Group, v.Name, v.Type.Name, crd.Origin != schema.FromFile})
		}
	}
	// A type can have a client and no CRD.
	for _, p := range m.Program.Roots {
		group, version, _ := p.GroupVersion()
		for _, t := range p.Types {
			if t.Markers.Has(markers.Genclient) {
				names.Kinds = append(names.Kinds, KindName{Group: group, Version: version, Kind: t.Name})
			}
		}
	}
	return names
}

// With returns the names of two parts of a target together. It is nil if either is.
func (n *Names) With(other *Names) *Names {
	if n == nil || other == nil {
		return nil
	}
	return &Names{
		Gates:            append(n.Gates, other.Gates...),
		Kinds:            append(n.Kinds, other.Kinds...),
		MatchedOverrides: append(n.MatchedOverrides, other.MatchedOverrides...),
		HasSchemas:       n.HasSchemas || other.HasSchemas,
	}
}

// Settings are those of one target. Names is nil if the run has not seen all of its sources.
type Settings struct {
	schema.Options
	Names *Names
}

// UnmatchedSettings reports the gates, kinds and overrides in the settings that match nothing. Targets inherit these
// settings, so an entry only has to match in one of the targets that have it.
func UnmatchedSettings(targets []Settings, itemPos func(key, text string) token.Position) []diag.Diagnostic {
	found := &diag.List{}
	for _, target := range targets {
		for _, gate := range target.FeatureGates {
			hasGate := func(other Settings) bool { return slices.Contains(other.FeatureGates, gate) }
			if names := namesWhere(targets, hasGate); names != nil && !slices.Contains(names.Gates, gate) {
				found.Addf(diag.BadConfig, itemPos("feature-gates", gate), "feature-gates: no marker or override has the gate %q; %s",
					gate, suggest.Hint(gate, names.Gates))
			}
		}
		for _, pattern := range target.Kinds {
			names := namesWhere(targets, func(other Settings) bool { return slices.Contains(other.Kinds, pattern) })
			found.Add(names.unmatchedKind("kinds", pattern, itemPos)...)
		}
		for _, pattern := range target.ExcludeKinds {
			names := namesWhere(targets, func(other Settings) bool { return slices.Contains(other.ExcludeKinds, pattern) })
			// Unlike a typo in kinds, this one deletes no file.
			for _, finding := range names.unmatchedKind("exclude-kinds", pattern, itemPos) {
				found.Add(finding.AsWarning())
			}
		}
		for _, entry := range target.Overrides {
			hasEntry := func(other Settings) bool {
				return slices.ContainsFunc(other.Overrides, func(o schema.Override) bool { return o.Pos == entry.Pos })
			}
			if names := namesWhere(targets, hasEntry); names != nil {
				checkEntry(entry, names, found)
			}
		}
	}
	return found.Sorted()
}

// namesWhere joins the names of the targets that takes picks. It returns nil if the names of any such target are not
// known.
func namesWhere(targets []Settings, takes func(Settings) bool) *Names {
	all := &Names{}
	for _, target := range targets {
		if !takes(target) {
			continue
		}
		if target.Names == nil {
			return nil
		}
		all = all.With(target.Names)
		for _, entry := range target.Overrides {
			if entry.FeatureGate != "" {
				all.Gates = append(all.Gates, entry.FeatureGate)
			}
		}
	}
	all.Gates = sets.List(sets.New(all.Gates...))
	return all
}

func (n *Names) unmatchedKind(key, pattern string, itemPos func(key, text string) token.Position) []diag.Diagnostic {
	if n == nil || slices.ContainsFunc(n.Kinds, func(k KindName) bool { return schema.NamesKind(pattern, k.Group, k.Kind) }) {
		return nil
	}
	known := sets.New[string]()
	for _, k := range n.Kinds {
		known.Insert(k.Kind)
	}
	return []diag.Diagnostic{diag.New(diag.BadConfig, itemPos(key, pattern),
		"%s: %q matches no kind of the packages; %s", key, pattern, suggest.Hint(pattern, sets.List(known)))}
}

func checkEntry(entry schema.Override, known *Names, found *diag.List) {
	var names, versions []string
	for _, k := range known.Kinds {
		if !k.IsFromGo {
			continue
		}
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
	case entry.IsPattern() && known.HasSchemas && !slices.Contains(known.MatchedOverrides, entry.Pos):
		found.Addf(diag.BadConfig, entry.Pos, "overrides: no kind %q has a field at %s; correct the path, or remove the entry", entry.Kind, entry.Path)
	}
}
