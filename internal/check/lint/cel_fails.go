package lint

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var celFails = rule{
	Rule: mistake("cel-fails", diag.Warning,
		"A CEL rule ends in an error on a valid object: it reads an optional field that nothing guards, "+
			"or makes a call that takes only one side of an int-or-string."),
	crd: func(r reporter, m *manifest) {
		if !m.installs() {
			return
		}
		tried := map[*load.Marker]bool{}
		for _, n := range m.nodes {
			for _, written := range n.Schema.XValidations {
				if marker := n.RuleMarker(written.Rule); marker != nil && marker.Package.Owned && !tried[marker] {
					tried[marker] = true
					reportFailures(r, marker, probe.Failures(n, written))
				}
			}
		}
	},
}

func reportFailures(r reporter, marker *load.Marker, failures []probe.Failure) {
	for _, failure := range failures {
		if failure.Unset == nil {
			r.reportf(marker.Pos, "the rule fails with \"no such overload\" for %s, since an int-or-string may be either; "+
				"test it with type(x) == int ? … : …, or convert it with string(x)", failure.Example)
			continue
		}
		r.reportf(marker.Pos, "the rule fails with \"no such key: %s\" for %s, since that field is optional; "+
			"guard the read with has(), or give %s a default", failure.Unset.Name, failure.Example, goName(failure.Unset))
	}
}
