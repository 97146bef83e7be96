package conversion

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// side is one of the two versions of a conversion.
type side int

const (
	spokeSide side = iota
	hubSide
)

var sides = []side{spokeSide, hubSide}

func (s side) other() side { return 1 - s }

// pair is a spoke's struct and its counterpart in the hub. The arrays are indexed by side, and bodies[side]
// converts from that side.
type pair struct {
	types  [2]*wire.Type
	isRoot bool
	links  []*link
	bodies [2]*body
}

// link is one value, at its place in each version.
type link struct {
	routes [2]route
	// marker is nil if the two match by name.
	marker *load.Marker
	// recipes are nil where the value is left to a hand-written function.
	recipes [2]*recipe
}

func (s *spokePackage) findPair(own, hub *wire.Type) *pair {
	for _, p := range s.pairs {
		if p.types == [2]*wire.Type{own, hub} {
			return p
		}
	}
	return nil
}

// pairOf returns the pair of two structs, and adds it if it is new. A new pair has no links until link is called.
func (s *spokePackage) pairOf(own, hub *wire.Type) *pair {
	if known := s.findPair(own, hub); known != nil {
		return known
	}
	p := &pair{types: [2]*wire.Type{own, hub}}
	for _, from := range sides {
		b := &body{from: p.types[from].Go, to: p.types[from.other()].Go}
		b.isHandWritten = s.handWritten.find(b.from, b.to) != nil
		b.name = s.freeName(model.ConversionName(b.from, b.to))
		p.bodies[from] = b
	}
	s.pairs = append(s.pairs, p)
	return p
}

// freeName adds underscores to a function name that is taken. a/v1.Spec and b/v1.Spec would otherwise get the same
// name.
func (s *spokePackage) freeName(name string) string {
	isTaken := func(p *pair) bool { return p.bodies[spokeSide].name == name || p.bodies[hubSide].name == name }
	for slices.ContainsFunc(s.pairs, isTaken) {
		name += "_"
	}
	return name
}

// pairMentioned adds the pairs whose generated functions hand-written code calls.
func (s *spokePackage) pairMentioned() {
	if len(s.mentioned) == 0 {
		return
	}
	for _, hub := range s.sources()[1:] {
		others := s.structsOf(hub)
		for _, own := range s.structsOf(s.pkg) {
			for _, other := range others {
				if s.isCalled(own.Go, other.Go) || s.isCalled(other.Go, own.Go) {
					s.pairOf(own, other)
				}
			}
		}
	}
}

// structsOf returns the structs that a package declares, and the instances of generic structs in their fields.
func (s *spokePackage) structsOf(p *load.Package) []*wire.Type {
	var all []*wire.Type
	for _, declaration := range p.Types {
		t := s.pass.Types.Declared(declaration)
		if structBehind(t) != t || declaration.Spec.TypeParams != nil {
			continue
		}
		all = append(all, t)
		for _, field := range t.Fields() {
			if held := structBehind(field.Type); held != nil && held.IsInstance() {
				all = append(all, held)
			}
		}
	}
	return all
}

func (s *spokePackage) isCalled(from, to types.Type) bool {
	name := model.ConversionName(from, to)
	return s.mentioned["auto"+name] || s.mentioned[name] && !s.pkg.Declared[name]
}

// link matches the pair's fields.
func (s *spokePackage) link(p *pair) {
	counterparts := propertiesOf(p.types[hubSide])
	for _, own := range propertiesOf(p.types[spokeSide]) {
		marker := own.Field().Markers.First(markers.ConversionAs)
		at := slices.IndexFunc(counterparts, func(other wire.Property) bool { return other.Name() == own.Name() })
		switch {
		case p.isRoot && (own.Name() == "apiVersion" || own.Name() == "kind"):
		case marker != nil && !startsAtRoot(marker):
			s.linkMoved(p, route{own}, marker)
		case marker == nil && at >= 0:
			p.links = append(p.links, &link{routes: [2]route{{own}, {counterparts[at]}}})
		}
	}
	if p.isRoot {
		s.linkFromRoot(p, p.types[spokeSide], nil)
	}
	for _, from := range sides {
		// A struct is set before any field is moved into it.
		byDepth := func(a, b *link) int { return len(a.routes[from.other()]) - len(b.routes[from.other()]) }
		for _, l := range slices.SortedStableFunc(slices.Values(p.links), byDepth) {
			s.planLink(p, l, from)
		}
	}
}
