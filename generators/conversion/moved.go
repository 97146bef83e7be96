package conversion

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// This file links the fields that +crdsmith:conversion:as moves to another place in the hub.

func pathOf(marker *load.Marker) string { return string(marker.Value.(markers.ConversionAsValue)) }

func startsAtRoot(marker *load.Marker) bool { return strings.HasPrefix(pathOf(marker), ".") }

// linkFromRoot finds the fields at or below a struct whose place is given from the root.
func (s *spokePackage) linkFromRoot(root *pair, t *wire.Type, way route) {
	for _, own := range propertiesOf(t) {
		here := append(slices.Clone(way), own)
		if marker := own.Field().Markers.First(markers.ConversionAs); marker != nil && startsAtRoot(marker) {
			s.linkMoved(root, here, marker)
		}
		isOnTheWay := slices.ContainsFunc(way, func(p wire.Property) bool { return p.Field() == own.Field() })
		inner := structBehind(own.Field().Type)
		if inner != nil && inner.Declaration.Package.Owned && !inner.Declaration.IsKind() && !isOnTheWay {
			s.linkFromRoot(root, inner, here)
		}
	}
}

func (s *spokePackage) linkMoved(p *pair, own route, marker *load.Marker) {
	s.used[marker] = true
	there, problem := s.follow(p, pathOf(marker))
	if problem != "" {
		s.pass.Report.Addf(diag.OwnMarker, marker.Pos, "%s: %s", marker.Text, problem)
		return
	}
	p.links = append(p.links, &link{routes: [2]route{own, there}, marker: marker})
}

// follow returns the route of a marker's path in the hub, or what is wrong with the path.
func (s *spokePackage) follow(p *pair, path string) (way route, problem string) {
	t := p.types[hubSide]
	for name := range strings.SplitSeq(strings.TrimPrefix(path, "."), ".") {
		if t == nil {
			return nil, fmt.Sprintf("%s is not a struct in the hub, and a path cannot lead into a list or map; "+
				"write the function for %s by hand", way[len(way)-1].Name(), p.types[spokeSide].Name())
		}
		properties := propertiesOf(t)
		at := slices.IndexFunc(properties, func(other wire.Property) bool { return other.Name() == name })
		switch {
		case p.isRoot && way == nil && slices.Contains([]string{"apiVersion", "kind", "metadata"}, name):
			return nil, "the server does not let a conversion change " + name + "; choose a place in the spec or status"
		case at < 0:
			var names []string
			for _, other := range properties {
				names = append(names, other.Name())
			}
			return nil, fmt.Sprintf("the hub's %s has no field %q; %s", t.Name(), name, suggest.Hint(name, names))
		}
		way = append(way, properties[at])
		t = structBehind(way.last().Type)
	}
	return way, ""
}

// refuseSharedPlaces reports each moved field that converts to the same place in the hub as another field.
func (s *spokePackage) refuseSharedPlaces(p *pair) {
	for _, l := range p.links {
		if l.marker == nil {
			continue
		}
		if rival := s.claimant(p, l.routes[hubSide], l); rival != nil {
			s.pass.Report.Addf(diag.OwnMarker, l.marker.Pos,
				"%s: %s at %s converts to that place too; give one of them another, or mark it +k8s:conversion-gen=false",
				l.marker.Text, rival.Name, diag.Nearby(l.marker.Pos, rival.Pos))
		}
	}
}

// claimant returns the spoke's field that converts to a place in the hub, or nil. It ignores the link except.
func (s *spokePackage) claimant(p *pair, there route, except *link) *wire.Field {
	for _, l := range p.links {
		if l == except || !there.startsWith(l.routes[hubSide]) {
			continue
		}
		rest := there[len(l.routes[hubSide]):]
		inner := s.pairInside(l)
		if len(rest) == 0 || inner == nil {
			return l.routes[spokeSide].last()
		}
		if rival := s.claimant(inner, rest, nil); rival != nil {
			return rival
		}
	}
	return nil
}

// pairInside returns the pair that a link's types are or point to, or nil.
func (s *spokePackage) pairInside(l *link) *pair {
	behind := func(of side) *wire.Type { return structBehind(l.routes[of].last().Type) }
	return s.findPair(behind(spokeSide), behind(hubSide))
}

func reportUnusedPlaces(pass *gen.Pass, used map[*load.Marker]bool) {
	// After an error, a marker may be unused only because planning never reached it.
	if pass.Report.Has(diag.Diagnostic.IsFatal) {
		return
	}
	for _, p := range pass.Roots {
		for _, m := range load.Markers(p.Comments).All(markers.ConversionAs) {
			if p.Owned && !used[m] {
				pass.Report.Addf(diag.OwnMarker, m.Pos,
					"%s has no effect; it belongs on a field outside the hub of a kind with +crdsmith:conversion:hub. "+
						"A path with no leading dot needs a counterpart of its struct, and one with a dot cannot leave a list or map",
					m.Text)
			}
		}
	}
}
