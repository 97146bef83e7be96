package lint

import (
	"regexp"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

var markerSyntax = rule{Rule: diag.MarkerSyntax, program: checkMarkerSyntax}

// checkMarkerSyntax fails a run only for the markers of its generators, as
// controller-gen does.
func checkMarkerSyntax(r reporter, sources *Sources) {
	for _, p := range sources.Program.Roots {
		for _, m := range p.Broken {
			finding := r.findingf(m.Pos, "cannot read %s: %v", m.Text, m.Err)
			if setting := onlyByPatch.FindStringSubmatch(m.Text); setting != nil && m.Def == markers.Webhook {
				finding = r.findingf(m.Pos, "cannot read %s: %s is no argument; give it as JSON, as in patch=`%s`",
					m.Text, setting[1], patchExamples[setting[1]])
			}
			switch {
			case m.Def.IsOwn() || sources.Reads(m.Def):
				r.list.Add(finding)
			case p.Owned:
				r.list.Add(finding.AsWarning())
			}
		}
	}
}

// onlyByPatch matches the fields of a webhook for which its marker has no argument.
var onlyByPatch = regexp.MustCompile(`[:,]\s*(namespaceSelector|objectSelector|matchConditions)[=.:]`)

var patchExamples = map[string]string{
	"namespaceSelector": `{"namespaceSelector":{"matchLabels":{"team":"a"}}}`,
	"objectSelector":    `{"objectSelector":{"matchLabels":{"team":"a"}}}`,
	"matchConditions":   `{"matchConditions":[{"name":"named","expression":"has(object.metadata.name)"}]}`,
}
