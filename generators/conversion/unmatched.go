package conversion

import (
	"bytes"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// This file finds the signs of a forgotten +crdsmith:conversion:as. Without that marker, a renamed
// field converts as two fields that have nothing to do with each other, and nothing fails.

func checkUnmatched(k *versions.Kind, report *diag.List) {
	for _, v := range k.Versions {
		for _, other := range k.Versions {
			if v != other && v.IsInUse() && other.IsInUse() {
				checkRequired(k, v.Root, other, report)
			}
		}
	}
	for _, spoke := range k.Spokes() {
		checkScale(spoke, k.Hub(), report)
		spoke.Root.Walk(func(p *versions.Place) { checkLikelyPairs(k, p, report) })
	}
}

// checkRequired finds the required fields that an object from another version cannot have.
func checkRequired(k *versions.Kind, p *versions.Place, from *versions.Version, report *diag.List) {
	// Hand-written code on the way may fill them.
	if other := p.In(from); p.FromHub != nil || p.Retyped || other != nil && (other.ToHub != nil || other.Retyped) {
		return
	}
	for _, child := range p.Children {
		switch {
		case child.Reaches(from):
			checkRequired(k, child, from, report)
		case child.IsRequired() && child.IfUnset() == "":
			fix := "mark its counterpart in " + from.Name + " +crdsmith:conversion:as=" + pathInHub(child, p)
			if p.Version != k.Hub() {
				fix = "mark it +crdsmith:conversion:as with its place in the hub"
			}
			report.Addf(diag.UnmatchedField, child.Pos(),
				"%s is required in %s and has no counterpart in %s, so an object from there would be invalid; "+
					"%s, give it a default, make it optional, or set it in a function for its struct",
				shown(child), p.Version.Name, from.Name, fix)
		}
	}
}

func shown(p *versions.Place) string { return strings.TrimPrefix(p.Path(), ".") }

func pathInHub(p, start *versions.Place) string { return strings.Join(p.NamesFrom(start), ".") }

// checkScale demands that /scale means the same fields in both versions.
func checkScale(spoke, hub *versions.Version, report *diag.List) {
	own, theirs := scalePlaces(spoke), scalePlaces(hub)
	for i := range min(len(own), len(theirs)) {
		if own[i] == nil || theirs[i] == nil || own[i].In(hub) == theirs[i] || own[i].IsBelowFunction(hub) && own[i].In(hub) == nil {
			continue
		}
		report.Addf(diag.UnmatchedField, own[i].Pos(),
			"/scale uses %s in %s and %s in %s, and one does not convert to the other; mark this field +crdsmith:conversion:as=%s",
			shown(own[i]), spoke.Name, shown(theirs[i]), hub.Name, markerPath(own[i], theirs[i]))
	}
}

func scalePlaces(v *versions.Version) []*versions.Place {
	subresources := v.Spec().Subresources
	if subresources == nil || subresources.Scale == nil {
		return nil
	}
	scale := subresources.Scale
	places := []*versions.Place{v.At(scale.SpecReplicasPath), v.At(scale.StatusReplicasPath)}
	if scale.LabelSelectorPath != nil {
		places = append(places, v.At(*scale.LabelSelectorPath))
	}
	return places
}

// markerPath returns the value of the marker that takes a spoke's field to a place in the hub.
func markerPath(own, inHub *versions.Place) string {
	start := own.Parent.In(inHub.Version)
	for above := inHub.Parent; above != nil; above = above.Parent {
		if above == start {
			return pathInHub(inHub, start)
		}
	}
	return inHub.Path()
}

// checkLikelyPairs warns where a struct and its counterpart each have a field of one type that the other lacks.
func checkLikelyPairs(k *versions.Kind, p *versions.Place, report *diag.List) {
	hub := k.Hub()
	inHub := p.In(hub)
	if inHub == nil || !p.IsStruct() || p.PassesFunction(hub) || p.IsBelowFunction(hub) {
		return
	}
	type pair struct {
		own, inHub *versions.Place
		likeness   int
	}
	var pairs []pair
	for _, own := range unmatchedIn(p, hub) {
		for _, theirs := range unmatchedIn(inHub, p.Version) {
			if likeness := likenessOf(own, theirs, own.Parent == p && theirs.Parent == inHub); likeness > 0 {
				pairs = append(pairs, pair{own, theirs, likeness})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return b.likeness - a.likeness })
	var paired []*versions.Place
	for _, candidate := range pairs {
		overlaps := func(other *versions.Place) bool {
			return isWithin(candidate.own, other) || isWithin(candidate.inHub, other)
		}
		path := markerPath(candidate.own, candidate.inHub)
		// +k8s:conversion-gen=false also keeps a field from converting to any third version. So it is suggested
		// for the field that no third version has.
		unrelated, isOwnShared := "this one", isInThirdVersion(k, candidate.own, hub)
		if isOwnShared {
			unrelated = "that of " + hub.Name
		}
		areBothShared := isOwnShared && isInThirdVersion(k, candidate.inHub, p.Version)
		if slices.ContainsFunc(paired, overlaps) || strings.Contains(path, "[") || areBothShared {
			continue
		}
		paired = append(paired, candidate.own, candidate.inHub)
		report.Addf(diag.LikelyRename, candidate.own.Pos(),
			"%s is only in %s and %s is only in %s, so neither gets the other's value; "+
				"if they are one field, mark this one +crdsmith:conversion:as=%s, and otherwise mark %s +k8s:conversion-gen=false",
			shown(candidate.own), p.Version.Name, shown(candidate.inHub), hub.Name, path, unrelated)
	}
}

func isInThirdVersion(k *versions.Kind, p *versions.Place, second *versions.Version) bool {
	return slices.ContainsFunc(k.Versions, func(v *versions.Version) bool { return v != p.Version && v != second && p.IsIn(v) })
}

func isWithin(p, outer *versions.Place) bool {
	return p != nil && (p == outer || isWithin(p.Parent, outer))
}

// unmatchedIn returns the fields of a struct that another version lacks, and the fields of the structs among those.
func unmatchedIn(p *versions.Place, other *versions.Version) []*versions.Place {
	var all []*versions.Place
	for _, child := range p.Children {
		// A gate or an override may have taken the counterpart out of the other schema.
		if !child.IsField() || child.IsIn(other) || child.IsMarked() || isRemovedFrom(p.In(other), child.Name) {
			continue
		}
		if !child.Reaches(other) {
			all = append(all, child)
		}
		all = append(all, unmatchedIn(child, other)...)
	}
	return all
}

func isRemovedFrom(p *versions.Place, name string) bool {
	return p != nil && p.Go != nil && slices.ContainsFunc(p.Go.Removed, func(n *schema.Node) bool { return n.Name == name })
}

// likenessOf scores how likely it is that two fields are one renamed field, and returns 0 if that is unlikely.
// Neighbours, which stand in a struct and its counterpart, need only the same type. Other fields need a similar
// name or description too.
func likenessOf(a, b *versions.Place, areNeighbours bool) (likeness int) {
	nameOfA, nameOfB := strings.ToLower(a.Name), strings.ToLower(b.Name)
	if strings.Contains(nameOfA, nameOfB) || strings.Contains(nameOfB, nameOfA) || suggest.IsTypo(nameOfA, nameOfB) {
		likeness += 2
	}
	// A comment usually starts with the field's name.
	_, textOfA, _ := strings.Cut(a.Schema.Description, " ")
	_, textOfB, _ := strings.Cut(b.Schema.Description, " ")
	if textOfA != "" && textOfA == textOfB {
		likeness += 2
	}
	switch {
	case !haveOneShape(a, b) && areNeighbours:
		return likeness / 2
	// Bounds may change with a name, but a new enum or format is a sign of a new field.
	case !haveOneShape(a, b) || likeness == 0 && (!areNeighbours || !haveLikeValues(a, b)):
		return 0
	}
	return likeness + 1
}

func haveLikeValues(a, b *versions.Place) bool {
	sharesValue := slices.ContainsFunc(a.Schema.Enum, func(value apiextensionsv1.JSON) bool {
		return slices.ContainsFunc(b.Schema.Enum, func(other apiextensionsv1.JSON) bool { return bytes.Equal(value.Raw, other.Raw) })
	})
	return (sharesValue || len(a.Schema.Enum)+len(b.Schema.Enum) == 0) && (a.Schema.Type != "string" || a.Schema.Format == b.Schema.Format)
}

func haveOneShape(a, b *versions.Place) bool {
	switch {
	case a.Schema.Type != b.Schema.Type || (a.Each() == nil) != (b.Each() == nil):
		return false
	case a.Each() != nil:
		return haveOneShape(a.Each(), b.Each())
	}
	return len(a.Children) == 0 && len(b.Children) == 0 ||
		slices.ContainsFunc(a.Children, func(child *versions.Place) bool { return b.Child(child.Name) != nil })
}
