package lint

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var celFails = rule{
	Rule: mistake("cel-fails", diag.Warning,
		"A CEL rule ends in an error on an object that it means to take: it reads an optional field that nothing guards, "+
			"or makes a call that takes only one side of an int-or-string."),
	crd: func(r reporter, m *manifest) {
		if !m.installs() {
			return
		}
		// A rule is tried at one of its uses in the spec, and at one in the status.
		type use struct {
			marker  *load.Marker
			premise diag.Premise
		}
		tried := map[use]bool{}
		for _, n := range m.nodes {
			for _, written := range n.Schema.XValidations {
				marker := n.RuleMarker(written.Rule)
				if here := (use{marker, r.unlessFilled(m.CRD, n).premise}); marker != nil && marker.Package.Owned && !tried[here] {
					tried[here] = true
					reportFailures(r, m, marker, probe.Failures(n, written))
				}
			}
		}
	},
}

func reportFailures(r reporter, m *manifest, marker *load.Marker, failures []probe.Failure) {
	for _, failure := range failures {
		if failure.Unset == nil {
			r.reportf(marker.Pos, "the rule fails with \"no such overload\" for %s, since an int-or-string may be either; "+
				"test it with type(x) == int ? … : …, or convert it with string(x)", failure.Example)
			continue
		}
		// The rule status-on-create reports this.
		if isDroppedStatus(m, failure.Unset) {
			continue
		}
		r := r.unlessFilled(m.CRD, failure.Unset).causedAt(failure.Unset.Pos())
		r.reportf(marker.Pos, "the rule fails with \"no such key: %s\" for %s, since that field is optional; "+
			"guard the read with has(), or give %s a default", failure.Unset.Name, failure.Example, goName(failure.Unset))
	}
}
