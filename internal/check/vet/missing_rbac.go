package vet

import (
	"slices"

	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var missingRBAC = rule{
	Rule: aboutCalls("missing-rbac", diag.Error,
		"The module has RBAC markers, and none covers a write to status or scale."),
	check: func(c call) {
		writesScale := c.subresource == "scale" && c.kind != anyKind
		writesStatus := c.subresource == "status" && c.kind.hasStatus
		hasMarkers := len(c.in.rules) > 0
		if (writesScale || writesStatus) && hasMarkers && !c.in.allows(c.kind, c.subresource, c.verb) {
			c.reportf("no RBAC marker allows this write to %s/%s, so it gets 403; "+
				"add +kubebuilder:rbac:groups=%s,resources=%[1]s/%[2]s,verbs=%[4]s",
				c.kind.plural, c.subresource, c.kind.group, c.verb)
		}
	},
}

func (f facts) allows(k *kind, subresource, verb string) bool {
	has := func(list []string, wanted ...string) bool {
		return slices.ContainsFunc(list, func(item string) bool { return item == "*" || slices.Contains(wanted, item) })
	}
	return slices.ContainsFunc(f.rules, func(rule rbac.Rule) bool {
		return has(rule.Groups, k.group) &&
			has(rule.Resources, k.plural+"/"+subresource, "*/"+subresource) &&
			has(rule.Verbs, verb)
	})
}
