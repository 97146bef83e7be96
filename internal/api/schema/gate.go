package schema

import (
	"cmp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// GateOf returns the feature gate that a marker names, or "".
func GateOf(m *load.Marker) string {
	gate, _ := m.Value.(markers.FeatureGateValue)
	override, _ := m.Value.(markers.OverrideValue)
	return cmp.Or(string(gate), override.FeatureGate)
}

// closedGate returns the first +crdsmith:featureGate whose gate is off, or nil.
func closedGate(all load.Markers, open []string) *load.Marker {
	for _, m := range all {
		if m.Def == markers.FeatureGate && !slices.Contains(open, GateOf(m)) {
			return m
		}
	}
	return nil
}

// gateInlined takes out all fields that an inline field with a closed gate has brought.
func (b *builder) gateInlined(n *Node, inlined Inlined) {
	gate := closedGate(inlined.Field.Markers, b.options.FeatureGates)
	if gate == nil {
		return
	}
	owners := slices.Clone(inlined.Types)
	// A struct is linked after those that it inlines.
	for _, inner := range slices.Backward(n.Inlined) {
		if slices.Contains(owners, inner.Field.Owner) {
			owners = append(owners, inner.Types...)
		}
	}
	for _, child := range n.Children {
		if slices.Contains(owners, child.Field.Owner) {
			child.RemovedBy = cmp.Or(child.RemovedBy, gate)
		}
	}
}

// splitByGates returns up to two CRDs: one with the versions whose gates are on, and one with the gated versions.
// The clients of the gated versions go by the second.
func (c *CRD) splitByGates(open []string, report *diag.List) []*CRD {
	gateOf := func(v *Version) *load.Marker {
		return closedGate(slices.Concat(v.Type.Markers, v.Type.Package.Markers), open)
	}
	isGated := func(v *Version) bool { return gateOf(v) != nil }
	if c.Origin != FromMarkers || !slices.ContainsFunc(c.Versions, isGated) {
		return []*CRD{c}
	}
	shipped, gated := c.part(func(v *Version) bool { return !isGated(v) }), c.part(isGated)
	gated.Origin = Gated
	for i := range gated.Versions {
		gated.Object.Spec.Versions[i].Served = false
	}
	if len(shipped.Versions) == 0 {
		return []*CRD{gated}
	}
	if stored := gated.Main(); stored.Spec().Storage {
		m := gateOf(stored)
		report.Addf(diag.OwnMarker, m.Pos, "%s takes out the stored version of %s, and leaves %s; gate every version, or store another",
			m.Text, stored.Type.Name, shipped.Versions[0].Name)
		shipped.Object.Spec.Versions[0].Storage = true
	}
	return []*CRD{shipped, gated}
}

// part moves some versions to a copy of the CRD.
func (c *CRD) part(takes func(*Version) bool) *CRD {
	part := *c
	part.Object = new(*c.Object)
	part.Versions, part.Object.Spec.Versions = nil, nil
	for i, v := range c.Versions {
		if takes(v) {
			part.Versions = append(part.Versions, v)
			part.Object.Spec.Versions = append(part.Object.Spec.Versions, c.Object.Spec.Versions[i])
			v.CRD = &part
		}
	}
	return &part
}
