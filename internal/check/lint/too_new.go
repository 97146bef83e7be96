package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var tooNew = rule{
	Rule: mistake("too-new", diag.Error,
		"The server that `min-kubernetes` names refuses a CEL rule. A format that it does not check is a warning."),
	crd: func(r reporter, m *manifest) {
		// The settings have been checked.
		oldest, _ := m.options.OldestRelease()
		if oldest == probe.Linked || !m.installs() {
			return
		}
		for _, v := range m.Versions {
			checkRulesOn(r, oldest, v.Root)
		}
		for _, n := range m.nodes {
			checkFormatOn(r, oldest, n)
		}
	},
}

func checkRulesOn(r reporter, oldest probe.Release, root *schema.Node) {
	unsettled := oldest.Refusals(root)
	for release := oldest + 1; len(unsettled) > 0; release++ {
		var stillRefused map[probe.Place]string
		if release < probe.Linked {
			stillRefused = release.Refusals(root)
		}
		for place, cause := range unsettled {
			if stillRefused[place] != "" {
				continue
			}
			delete(unsettled, place)
			subject := "the CEL rule"
			if place.Rule == "" {
				subject = "the CEL rules of " + goName(root) + " together"
			}
			r.reportf(place.Node.RulePos(place.Rule), "Kubernetes %s refuses %s: %s; rewrite it, or set min-kubernetes to %s",
				oldest, subject, cause, release)
		}
	}
}

func checkFormatOn(r reporter, oldest probe.Release, n *schema.Node) {
	format := n.Schema.Format
	if n.Schema.Type != "string" || oldest.ChecksFormat(format) || !probe.Linked.ChecksFormat(format) {
		return
	}
	first := oldest
	for !first.ChecksFormat(format) {
		first++
	}
	r.list.Add(r.findingf(n.Blame("Format"), "Kubernetes %s does not check the format %s; use a Pattern, or set min-kubernetes to %s",
		oldest, format, first).AsWarning())
}
