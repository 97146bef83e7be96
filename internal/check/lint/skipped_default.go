package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var skippedDefault = rule{
	Rule: mistake("skipped-default", diag.Warning,
		"A struct's default never applies to Go clients, because `omitempty` does not leave a struct out."),
	crd: func(r reporter, m *manifest) {
		for _, n := range m.ownNodes {
			// The server drops such a status from a create, and then gives it its default.
			if n.IsProperty() && n.Wire.Kind == wire.Struct && n.Field.JSON.Has("omitempty") && !isDroppedStatus(m, n) {
				checkSkippedDefault(r, n)
			}
		}
	},
}

func checkSkippedDefault(r reporter, n *schema.Node) {
	if n.Schema.Default == nil {
		return
	}
	// A zero that is refused has its own finding.
	if zero := probe.ZeroOf(n); zero != nil && zero.HidesDefault() && zero.Refusal() == "" {
		fix := "make it a pointer with omitempty"
		// With omitzero, a Duration of 0s could no longer be sent.
		if n.Wire.Kind == wire.Struct && probe.TextOfValidZero(n) == "" {
			fix = howToOmit(n)
		}
		r.reportf(n.Blame("default"), "a Go client that leaves %s unset sends %s, so the default never applies; %s",
			n.Field.Name, zero, fix)
	}
}
