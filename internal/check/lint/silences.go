package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// ignoredIDs returns the rule IDs of a +crdsmith:ignore line. It is read wherever
// it stands, since it is often about a line that is itself misplaced.
func ignoredIDs(m *load.Marker) (ids []string, isIgnore bool) {
	list, isIgnore := strings.CutPrefix(m.Text, "+"+markers.Ignore.Name+"=")
	if !isIgnore {
		return nil, false
	}
	for id := range strings.SplitSeq(list, ";") {
		ids = append(ids, strings.TrimSpace(id))
	}
	return ids, true
}

// Silences returns what the +crdsmith:ignore markers of the roots cover.
func Silences(sources *Sources) []diag.Silence {
	var silences []diag.Silence
	for _, p := range sources.Program.Roots {
		for _, m := range p.Comments {
			ids, _ := ignoredIDs(m)
			for _, id := range ids {
				// A run without apply configurations cannot tell whether this one is needed.
				if id == appliedZeroID && !hasBuilders(sources) {
					continue
				}
				if rule, _ := sources.Rules.Lookup(id); rule.Class.Waiver == diag.BySeverity {
					first, last := source{sources, p}.linesSilencedBy(m)
					silences = append(silences, diag.Silence{Pos: m.Pos, Rule: rule, FirstLine: first, LastLine: last})
				}
			}
		}
	}
	return silences
}

// linesSilencedBy gives the marker's comment and the line that it is about.
func (s source) linesSilencedBy(m *load.Marker) (first, last int) {
	first = s.line(m.Group.Pos())
	below := s.line(m.Group.End()) + 1
	switch {
	case m.Node != nil && m.Node != m.File:
		return first, max(below, s.line(m.Node.Pos()))
	case s.trailsCode(m):
		return first, first
	}
	return first, below
}
