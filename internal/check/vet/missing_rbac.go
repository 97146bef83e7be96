package vet

import (
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
)

var missingRBAC = rule{Rule: aboutCalls("missing-rbac", diag.Error,
	"A call needs a permission that its role lacks. It is an error for a write to status or scale, and otherwise a warning.")}

// mostCalls limits the findings about one missing grant, which a hundred calls may need.
const mostCalls = 5

func (c roleCheck) reportMissing() {
	reported := map[string]int{}
	for _, call := range c.calls {
		for _, n := range call.Needs {
			lacking := c.lacking(n.Resource, n.Verbs)
			isMet := len(lacking) == 0 || n.Otherwise != nil && len(c.lacking(n.Resource, n.Otherwise)) == 0
			isGrave := c.writesStatusOrScale(n.Resource, lacking)
			if isMet || c.hasOnlyOthers && !isGrave || n.HandsOut() && c.mayEscalate() {
				continue
			}
			added := grant{group: n.Group, resource: n.Name, verbs: lacking}
			if reported[added.marker()]++; reported[added.marker()] > mostCalls {
				continue
			}
			reason := ""
			if n.Reason != "" {
				reason = ", " + n.Reason
			}
			added = c.placed(added)
			finding := diag.New(missingRBAC.Rule, call.Pos, "%s needs %s on %s%s; add %s",
				call.Name, list(lacking), n.Name, reason, added.marker())
			if !isGrave {
				finding = finding.AsWarning()
			}
			c.report.Add(finding)
			c.result.missing[keyOf(finding)] = added
		}
	}
}

func list(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

func (c roleCheck) writesStatusOrScale(r needs.Resource, verbs []string) bool {
	plural, subresource, _ := strings.Cut(r.Name, "/")
	for _, k := range c.facts.kinds {
		if k.group == r.Group && k.plural == plural && (subresource == "scale" || subresource == "status" && k.hasStatus) {
			return slices.Contains(verbs, "update") || slices.Contains(verbs, "patch")
		}
	}
	return false
}

// lacking returns the verbs that no rule allows. It heeds neither namespaces nor names, which a call does not show.
func (c roleCheck) lacking(r needs.Resource, verbs []string) []string {
	_, subresource, _ := strings.Cut(r.Name, "/")
	has := func(listed []string, wanted ...string) bool {
		return slices.ContainsFunc(listed, func(item string) bool { return item == "*" || slices.Contains(wanted, item) })
	}
	return slices.DeleteFunc(slices.Clone(verbs), func(verb string) bool {
		return slices.ContainsFunc(c.granted, func(rule rbacv1.PolicyRule) bool {
			return has(rule.APIGroups, r.Group) && has(rule.Resources, r.Name, "*/"+subresource) && has(rule.Verbs, verb)
		})
	})
}

func (c roleCheck) mayEscalate() bool {
	return slices.ContainsFunc([]string{"roles", "clusterroles"}, func(name string) bool {
		return len(c.lacking(needs.Resource{Group: rbacv1.GroupName, Name: name}, []string{"escalate"})) == 0
	})
}
