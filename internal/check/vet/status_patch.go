package vet

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var statusPatch = rule{
	Rule: aboutCalls("status-patch", diag.Error, "A literal patch of status is sent to the main resource."),
	check: func(c call) {
		patchesMain := c.patch != nil && c.subresource == "" && c.kind.hasStatus
		if patchesMain && patchesStatus(c.in.literal(c.patch)) && !c.in.sendsToStatus(c.write) {
			c.reportf("this patch of status goes to the main resource of %s, which ignores status; "+
				"send it with PatchStatus or Status().Patch", c.kind.name)
		}
	},
}

// sendsToStatus reports whether the function also sends the same patch to a subresource, as it must for a patch of
// both spec and status.
func (f *function) sendsToStatus(w *write) bool {
	return slices.ContainsFunc(f.writes, func(other *write) bool {
		patchesSubresource := other.kind == w.kind && other.subresource != "" && other.patch != nil
		return patchesSubresource && f.literal(other.patch) == f.literal(w.patch)
	})
}

func patchesStatus(text string) bool {
	var merge map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &merge) == nil {
		return merge["status"] != nil
	}
	type operation struct{ Op, Path string }
	var operations []operation
	if json.Unmarshal([]byte(text), &operations) != nil {
		return false
	}
	return slices.ContainsFunc(operations, func(o operation) bool {
		return o.Op != "test" && strings.HasPrefix(o.Path+"/", "/status/")
	})
}
