package lint

import (
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var looserBound = rule{
	Rule: mistake("looser-bound", diag.Warning, "A field's bound is looser than its type's, which still holds."),
	node: func(r reporter, n *schema.Node) {
		all := n.Markers()
		for i, outer := range all {
			for _, inner := range all[i+1:] {
				if outer.Node != inner.Node && outer.Package.TakesBlame() && isLooser(outer, inner) {
					r.reportf(outer.Pos, "%s lets in nothing more, because %s at %s holds too; %s", outer.Text, inner.Text, diag.Nearby(outer.Pos, inner.Pos), howToLoosen(n, outer))
				}
			}
		}
	},
}

func howToLoosen(n *schema.Node, outer *load.Marker) string {
	bound, err := strconv.ParseInt(valueOf(outer), 10, 64)
	if err != nil || outer.Target() != markers.Field {
		return "move that marker to the fields that need it, or use another type here"
	}
	return "in its place, add " + n.HowToOverride("m"+boundKeyword(outer)[1:], bound)
}

func boundKeyword(m *load.Marker) string {
	return m.Def.Sets[strings.LastIndex(m.Def.Sets, ":")+1:]
}

func isLooser(outer, inner *load.Marker) bool {
	keyword := boundKeyword(outer)
	isUpper, isLower := strings.HasPrefix(keyword, "Max"), strings.HasPrefix(keyword, "Min")
	if !isUpper && !isLower || keyword != boundKeyword(inner) {
		return false
	}
	outerBound, outerErr := strconv.ParseFloat(valueOf(outer), 64)
	innerBound, innerErr := strconv.ParseFloat(valueOf(inner), 64)
	return outerErr == nil && innerErr == nil && (isUpper && outerBound > innerBound || isLower && outerBound < innerBound)
}
