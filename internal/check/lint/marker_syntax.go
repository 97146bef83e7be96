package lint

import "github.com/crdsmith/crdsmith/internal/base/diag"

var markerSyntax = rule{Rule: diag.MarkerSyntax, program: checkMarkerSyntax}

// checkMarkerSyntax fails a run only for the markers of its generators, as
// controller-gen does.
func checkMarkerSyntax(r reporter, sources *Sources) {
	for _, p := range sources.Program.Roots {
		for _, m := range p.Broken {
			finding := r.findingf(m.Pos, "cannot read %s: %v", m.Text, m.Err)
			switch {
			case m.Def.IsOwn() || sources.Reads(m.Def):
				r.list.Add(finding)
			case p.Owned:
				r.list.Add(finding.AsWarning())
			}
		}
	}
}
