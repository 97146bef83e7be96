package vet

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/internal/server/builtin"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var missingRBAC = rule{Rule: aboutCalls("missing-rbac", diag.Error,
	"A call needs a permission that its role lacks. It is an error for a write to status or scale, and otherwise a warning.")}

// mostCalls is for one missing grant, which a hundred calls may need.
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

// placed gives a grant the marker to follow: the last in the first file that may take it.
// A role that is all in one namespace stays there, if the resource has namespaces.
func (c roleCheck) placed(g grant) grant {
	var namespaces []string
	for _, m := range c.markers() {
		if c.isGrantedBy(m) {
			namespaces = append(namespaces, m.Value.(rbac.Rule).Namespace)
		}
		if (g.after.Filename == "" || g.after.Filename == m.Pos.Filename) && !ast.IsGenerated(m.File) && !c.isShared(m.Package.Path) {
			g.after = m.Pos
		}
	}
	if namespaces = slices.Compact(namespaces); len(namespaces) == 1 && !c.isClusterScoped(g) {
		g.namespace = namespaces[0]
	}
	return g
}

// isShared reports whether a marker in a package would also widen a role that has other markers than this one.
func (c roleCheck) isShared(importPath string) bool {
	isSamePlace := func(a, b *load.Marker) bool { return a.Pos == b.Pos }
	return slices.ContainsFunc(c.all, func(other Role) bool {
		return other.Covers(importPath) && !slices.EqualFunc(other.markers(), c.markers(), isSamePlace)
	})
}

func (c roleCheck) isClusterScoped(g grant) bool {
	plural, _, _ := strings.Cut(g.resource, "/")
	for _, k := range c.facts.kinds {
		if k.group == g.group && k.plural == plural {
			return k.isClusterScoped
		}
	}
	return slices.ContainsFunc(builtin.Resources(), func(r builtin.Resource) bool { return r.Group == g.group && r.Plural == plural && r.IsClusterScoped })
}

func (g grant) marker() string {
	text := fmt.Sprintf("+kubebuilder:rbac:groups=%s,resources=%s,verbs=%s", cmp.Or(g.group, `""`), g.resource, strings.Join(g.verbs, ";"))
	if g.namespace != "" {
		text += fmt.Sprintf(",namespace=%q", g.namespace)
	}
	return text
}
