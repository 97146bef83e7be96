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
	node: func(r reporter, n *schema.Node) {
		if n.IsProperty() && n.Wire.Kind == wire.Struct && n.Field.JSON.Has("omitempty") {
			checkSkippedDefault(r, n)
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
		if n.Wire.Kind == wire.Struct {
			fix = howToOmit(n)
		}
		r.reportf(n.Blame("default"), "a Go client that leaves %s unset sends %s, so the default never applies; %s",
			n.Field.Name, zero, fix)
	}
}
