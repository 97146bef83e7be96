package schema

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// applyMarkers lets each kubebuilder marker of a type or field set its keyword, and reports those that do not fit.
func (s *site) applyMarkers(d *draft, all load.Markers) {
	all = all.Where(func(m *load.Marker) bool { return ctools.EditsSchema(m.Value) })
	slices.SortStableFunc(all, func(a, b *load.Marker) int { return cmp.Compare(ctools.Priority(a.Value), ctools.Priority(b.Value)) })
	for _, m := range all {
		if err := d.apply(m); err != nil {
			s.faultf(diag.InvalidMarker, m.Pos, "%s does not fit %s: %v; %s", m.Text, s.whereabouts(), err, wayOut(m, d.keywords))
		}
	}
}

// whereabouts names an instance of a generic type, since the marker's line stands for all of them.
func (s *site) whereabouts() string {
	if s.owner.IsInstance() {
		return "in " + s.owner.Declaration.Package.Spell(s.owner.Go)
	}
	return "here"
}

func (d *draft) apply(m *load.Marker) error {
	if m.Def.EditsItems {
		if d.keywords.Type != "array" || d.items == nil {
			return errors.New("it needs a slice that is written out, such as []string")
		}
		d = d.items
	}
	// +k8s:required does more to a schema that refers to another.
	if d.named != nil {
		d.keywords.Ref = new("")
		defer func() { d.keywords.Ref = nil }()
	}
	err := ctools.ApplyToSchema(m.Value, &d.keywords, m.Package.Loaded, m.Node)
	if err == nil || d.keywords.Type != "" || d.named == nil {
		return err
	}
	// The marker has seen only a name, such as types.UID. controller-gen gives up there.
	named := d.named
	for named.keywords.Type == "" && named.named != nil {
		named = named.named
	}
	d.keywords.Type = named.keywords.Type
	d.keywords.XIntOrString = d.keywords.XIntOrString || named.keywords.XIntOrString
	return ctools.ApplyToSchema(m.Value, &d.keywords, m.Package.Loaded, m.Node)
}

func wayOut(m *load.Marker, schema props) string {
	constraint, isValidation := strings.CutPrefix(m.Text, "+kubebuilder:validation:")
	switch {
	case schema.Type != "array":
	case m.Def == markers.KubebuilderStructType:
		return "use +crdsmith:structType for the elements"
	case isValidation && !m.Def.EditsItems:
		return "for the elements, write +kubebuilder:validation:items:" + constraint
	case m.Def.Sets == markers.ListMapKey.Sets:
		return "add +listType=map"
	}
	return "correct or remove the marker, or change the type"
}
