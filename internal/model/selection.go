package model

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/markers"
)

// clientKinds returns the kinds that get a client, and the types that ask in vain.
func (b *builder) clientKinds() (kinds []*Kind, unservable []*load.Type) {
	for _, t := range b.askingForClients() {
		tags, isReadable := b.clientTags(t)
		isExportedObject := t.Spec.Name.IsExported() && load.HasMethod(t.Go(), "GetResourceVersion")
		switch {
		case !isReadable:
		case isExportedObject:
			kinds = append(kinds, b.kind(t, tags))
		default:
			unservable = append(unservable, t)
		}
	}
	return kinds, unservable
}

// askingForClients returns the marked kinds, or every CRD kind if none is marked.
// Retained packages are judged one by one.
func (b *builder) askingForClients() []*load.Type {
	hasMarked := func(p *load.Package) bool { return p.HasTypeMarked(markers.Genclient, markers.Resource) }
	runHasMarked := slices.ContainsFunc(b.prog.Requested(), hasMarked)
	var asking []*load.Type
	for _, p := range b.prog.Roots {
		if !mayHaveClients(p) {
			continue
		}
		onlyMarked := hasMarked(p) || runHasMarked && p.Role == load.Requested
		for _, t := range p.Types {
			hasCRD := b.versions[t] != nil
			isMarked := t.Markers.Has(markers.Genclient) || hasCRD && t.Markers.Has(markers.Resource)
			if isMarked || !onlyMarked && hasCRD && IsObject(t) {
				asking = append(asking, t)
			}
		}
	}
	return asking
}

func mayHaveClients(p *load.Package) bool {
	return p.Checked() && p.Name != "main" && !p.Markers.TurnsOff(markers.ClientGen) && !schema.IsInternalVersion(p)
}

// IsObject reports whether t has or gets DeepCopyObject.
func IsObject(t *load.Type) bool {
	isRoot, _ := load.Value[bool](t.Markers, markers.ObjectRoot)
	namesObject := func(m *load.Marker) bool { return strings.Contains(m.Text, "runtime.Object") }
	return isRoot ||
		t.IsAlias() ||
		t.Markers.Has(markers.Resource) ||
		t.Package.Declared[t.Name+".DeepCopyObject"] ||
		slices.ContainsFunc(t.Markers.All(markers.DeepcopyInterfaces), namesObject)
}
