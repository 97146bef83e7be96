package conversion

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/policy"
)

// This file warns where two versions of a kind disagree, so that the admission policy will refuse a write that the
// API's author may expect to pass.

func checkAgreement(k *versions.Kind, report *diag.List) {
	hub := k.Hub()
	for _, spoke := range k.Spokes() {
		if !spoke.IsInUse() || !hub.IsInUse() {
			continue
		}
		checkSubresources(spoke, hub, report)
		for _, pair := range [][2]*versions.Version{{spoke, hub}, {hub, spoke}} {
			checkPlace(pair[0].Root, pair[1], pair[0] == spoke, report)
		}
	}
}

func checkSubresources(spoke, hub *versions.Version, report *diag.List) {
	if spoke.HasStatus() != hub.HasStatus() && spoke.Root.Child("status") != nil && hub.Root.Child("status") != nil {
		report.Addf(diag.LossyConversion, spoke.Type.Pos,
			"only one of %s and %s has the status subresource, so the other cannot write the status; give both the subresource",
			spoke.Name, hub.Name)
	}
	for _, pair := range [][2]*versions.Version{{spoke, hub}, {hub, spoke}} {
		if policy.ScalesOnlyIn(pair[0], pair[1]) {
			report.Addf(diag.LossyConversion, pair[1].Replicas().Pos(),
				"a CEL rule of %s reads the replicas, and cannot be checked on a write to /scale of %s, which is therefore refused; "+
					"give both versions the same rule on fields of the same names, or scale through %[1]s", pair[0].Name, pair[1].Name)
		}
	}
}

func checkPlace(p *versions.Place, other *versions.Version, isInSpoke bool, report *diag.List) {
	theirs := p.In(other)
	switch {
	case p.IsSameIn(other) && p.IsInStatus() == theirs.IsInStatus():
		return
	case !p.Reaches(other):
		checkDefault(p, other, isInSpoke, report)
		return
	case theirs != nil && !p.PassesFunction(other):
		checkBounds(p, theirs, isInSpoke, report)
		checkKeys(p, theirs, isInSpoke, report)
	}
	for _, child := range p.Children {
		checkPlace(child, other, isInSpoke, report)
	}
}

// checkDefault finds a default of the hub that its clients will not see. The server defaults only
// the version of a request and the stored one.
func checkDefault(p *versions.Place, other *versions.Version, isInSpoke bool, report *diag.List) {
	if !isInSpoke && other.Spec().Storage && p.Default() != "" && p.Default() != p.Zero() && !p.IsBelowFunction(other) {
		report.Addf(diag.LossyConversion, p.Pos(),
			"%s is stored and lacks %s, so an object that was written there reads as unset in %s, and not as its default; "+
				"add the field with its default to %[1]s", other.Name, shown(p), p.Version.Name)
	}
}

func checkBounds(p, theirs *versions.Place, isInSpoke bool, report *diag.List) {
	other := theirs.Version
	demands, cannotCheck := policy.Unchecked(p, other)
	if p.IsRequired() && p.IfUnset() == "" && !theirs.IsRequired() && theirs.Default() == "" && p.Parent.In(other) == theirs.Parent {
		demands = append(demands, "be set")
	}
	crosses := p.Version.HasStatus() && other.HasStatus() && p.IsInStatus() != theirs.IsInStatus()
	switch {
	case crosses && isInSpoke && p.IsMarked():
		report.Addf(diag.LossyConversion, p.Pos(),
			"%s converts to %s, and only one of them is in the status, so no request may change it; keep it on one side in both versions",
			shown(p), shown(theirs))
	case cannotCheck:
		report.Addf(diag.LossyConversion, p.Pos(),
			"in %s, %s must %s, which a policy cannot check, so clients of %s cannot set it; give both versions the same markers",
			p.Version.Name, shown(p), strings.Join(demands, " and "), other.Name)
	// Only a stricter spoke is reported. That the hub, as the new version, is stricter surprises nobody.
	case len(demands) > 0 && isInSpoke:
		report.Addf(diag.LossyConversion, p.Pos(),
			"in %s, %s must %s, and that now holds for clients of %s too; give both versions the same markers",
			p.Version.Name, shown(p), strings.Join(demands, " and "), other.Name)
	}
}

func checkKeys(p, theirs *versions.Place, isInSpoke bool, report *diag.List) {
	if !p.IsList() {
		return
	}
	other, blamed := theirs.Version, p
	if !isInSpoke {
		blamed = theirs
	}
	own, others := p.Schema.XListMapKeys, theirs.Schema.XListMapKeys
	isNoOwnKey := func(name string) bool {
		key := theirs.Each().Child(name)
		return key == nil || key.In(p.Version) == nil || !slices.Contains(own, key.In(p.Version).Name)
	}
	if len(own) > 0 && slices.ContainsFunc(others, isNoOwnKey) && !p.Each().PassesFunction(other) {
		report.Addf(diag.LossyConversion, blamed.Pos(),
			"%s has the keys %s in %s and %s in %s, so two items that only the first tells apart are refused; give both versions the same keys",
			shown(blamed), strings.Join(others, ", "), other.Name, strings.Join(own, ", "), p.Version.Name)
	}
	if hidden := hiddenIn(p.Each(), other); hidden != nil && len(p.Keys()) == 0 {
		fix := "add +listType=map and a +listMapKey of a field that both have, in either version"
		// The markers of a generic struct's field would count for its other instances too.
		if blamed.Go != nil && blamed.Go.Field.Owner.Spec.TypeParams != nil {
			fix = "where the generic type is used, add +crdsmith:override:path=" + blamed.Name + ",listMapKeys= with a field that both have"
		}
		report.Addf(diag.UnkeyedList, blamed.Pos(),
			"the items of %s have no keys that both versions hold, so one with %s cannot be edited through %s; %s",
			shown(blamed), hidden.Name, other.Name, fix)
	}
}

// hiddenIn returns a field at or below a place that another version lacks, or nil.
func hiddenIn(p *versions.Place, other *versions.Version) *versions.Place {
	if p.PassesFunction(other) {
		return nil
	}
	if !p.Reaches(other) {
		return p
	}
	for _, child := range p.Children {
		if hidden := hiddenIn(child, other); hidden != nil {
			return hidden
		}
	}
	return nil
}
