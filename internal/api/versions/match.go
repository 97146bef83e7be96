package versions

import (
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// matcher gives each place of one spoke its slot.
type matcher struct {
	hub       *Version
	functions library
}

// match joins a place to its counterpart: the hub's, or that of an earlier spoke if the hub has none.
func (m matcher) match(p, counterpart *Place) {
	p.join(counterpart.slot)
	if counterpart.Version == m.hub && p.Parent != nil {
		m.findFunctions(p, counterpart)
	}
	if p.Retyped {
		// Only a function converts the value, so its children share no slot with another version.
		apart := newSlot(nil)
		for _, child := range p.Children {
			child.settle(apart.descend(child.Name))
		}
		return
	}
	m.matchChildren(p)
}

func (m matcher) matchChildren(p *Place) {
	inHub := p.In(m.hub)
	for _, child := range p.Children {
		if counterpart := m.inHub(child, inHub); counterpart != nil {
			m.match(child, counterpart)
			continue
		}
		// The hub lacks the field. If the hub's place takes any content, the field keeps its name there. Otherwise its
		// slot's name starts with a plus, unless the hub lacks the parent too, and so has no name to clash with.
		name := child.Name
		if child.IsField() && inHub != nil && !inHub.isFree() {
			child.extra, name = child.Name, "+"+child.Name
		}
		slot := p.slot.descend(name)
		if child.IsField() && (child.optsOut() || len(slot.places) > 0 && !child.canShare(slot.places[0])) {
			child.extra = child.Version.Name + "/" + child.Name
			slot = p.slot.descend("+" + child.extra)
		}
		child.join(slot)
		m.matchChildren(child)
	}
}

// inHub returns the hub's place for p, or nil. parent is the hub's place for p's parent, and may be nil too.
func (m matcher) inHub(p, parent *Place) *Place {
	if p.optsOut() {
		return nil
	}
	names, start := []string{p.Name}, parent
	path := p.movedTo()
	// A Go type that both versions use has its markers in both.
	if path != "" && (parent == nil || !haveOneType(p.Parent, parent)) {
		rest, fromRoot := strings.CutPrefix(path, ".")
		if names = strings.Split(rest, "."); fromRoot {
			start = m.hub.Root
		}
	}
	if start == nil {
		return nil
	}
	found := start.Descend(names...)
	if found == nil || found.optsOut() || found.In(p.Version) != nil {
		return nil
	}
	if start != parent || !slices.Equal(names, []string{p.Name}) {
		p.at, p.fromRoot = names, start != parent
	}
	return found
}

// movedTo returns the path in the field's +crdsmith:conversion:as, or "".
func (p *Place) movedTo() string {
	if p.Go == nil || !p.IsField() {
		return ""
	}
	if m := p.Go.Field.Markers.First(markers.ConversionAs); m != nil {
		path, _ := m.Value.(markers.ConversionAsValue)
		return string(path)
	}
	return ""
}

// IsMarked reports whether the user has said what the field converts to, or that it converts to nothing.
func (p *Place) IsMarked() bool { return p.movedTo() != "" || p.optsOut() }

// optsOut reports whether +k8s:conversion-gen=false stands on the field, or on one that inlines it.
func (p *Place) optsOut() bool {
	if p.Go == nil || !p.IsField() {
		return false
	}
	inlinesIt := func(inlined schema.Inlined) bool {
		return inlined.Field.Markers.TurnsOff(markers.ConversionGen) && slices.Contains(inlined.Types, p.Go.Field.Owner)
	}
	return p.Go.Field.Markers.TurnsOff(markers.ConversionGen) || slices.ContainsFunc(p.Go.Parent.Inlined, inlinesIt)
}

// canShare reports whether a value passes as it is between two spokes' places of one name.
func (p *Place) canShare(other *Place) bool {
	if each, theirs := p.Each(), other.Each(); each != nil && theirs != nil && !each.canShare(theirs) {
		return false
	}
	return p.hasShapeOf(other)
}

// hasShapeOf reports whether two places convert without a function, as long as their parts do.
func (p *Place) hasShapeOf(other *Place) bool {
	if p.Go == nil || other.Go == nil {
		return p.Schema.Type == other.Schema.Type
	}
	a, b := p.Go.GoType(), other.Go.GoType()
	if load.SameType(a, b) {
		return true
	}
	if load.HasEncoding(a) || load.HasEncoding(b) {
		return false
	}
	switch a := a.Underlying().(type) {
	case *types.Struct:
		return load.IsStruct(b)
	case *types.Slice:
		_, isSlice := b.Underlying().(*types.Slice)
		// A []byte is a string.
		return isSlice && (p.Schema.Type == other.Schema.Type || p.isFree() || other.isFree())
	case *types.Map:
		theirs, isMap := b.Underlying().(*types.Map)
		return isMap && load.SameType(a.Key().Underlying(), theirs.Key().Underlying())
	}
	return load.SameType(a.Underlying(), b.Underlying())
}

func haveOneType(a, b *Place) bool {
	return a.Go != nil && b.Go != nil && load.SameType(a.Go.GoType(), b.Go.GoType())
}

// findFunctions looks for hand-written functions between the Go types of a place and of the hub's.
func (m matcher) findFunctions(p, inHub *Place) {
	if p.Go != nil && inHub.Go != nil {
		p.ToHub = m.functions.find(p.Go.Wire.Go, inHub.Go.Wire.Go)
		p.FromHub = m.functions.find(inHub.Go.Wire.Go, p.Go.Wire.Go)
	}
	isScalarWithFunctions := p.ToHub != nil && p.FromHub != nil && len(p.Children) == 0
	p.Retyped = isScalarWithFunctions || !p.hasShapeOf(inHub)
}
