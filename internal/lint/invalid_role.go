package lint

import (
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	utilvalidation "k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The server's validation of roles is in k8s.io/kubernetes, which cannot be imported. So its
// rules are stated here, and a test in e2e holds them to the server.
var invalidRole = rule{
	Rule: diag.InvalidRole,
	program: func(r reporter, sources *Sources) {
		var all load.Markers
		for _, p := range sources.Program.Roots {
			if sources.Reads(markers.KubebuilderRBAC) {
				all = append(all, p.Markers.All(markers.KubebuilderRBAC)...)
			}
		}
		for _, m := range all {
			granted := m.Value.(rbac.Rule)
			faults := policyFaults(granted.ToRule(), granted.Namespace != "")
			if len(faults) > 0 {
				remaining := faultsAfterMerging(all, granted)
				faults = slices.DeleteFunc(faults, func(fault string) bool { return !slices.Contains(remaining, fault) })
			}
			for _, fault := range append(faults, roleNameFaults(granted)...) {
				r.reportf(m.Pos, "the server refuses the role: %s", fault)
			}
		}
	},
}

func policyFaults(policy rbacv1.PolicyRule, isNamespaced bool) []string {
	var faults []string
	if len(policy.Verbs) == 0 {
		faults = append(faults, "the rule has no verb; add one, as in verbs=get")
	}
	if len(policy.NonResourceURLs) > 0 {
		if isNamespaced {
			faults = append(faults, "only a ClusterRole can grant urls; take namespace out of this marker")
		}
		if len(policy.APIGroups)+len(policy.Resources)+len(policy.ResourceNames) > 0 {
			faults = append(faults, "a rule with urls cannot have groups, resources or resourceNames; write two markers")
		}
		return faults
	}
	if len(policy.APIGroups) == 0 {
		faults = append(faults, "the rule names no group; add one, or groups=core for pods and the like")
	}
	if len(policy.Resources) == 0 {
		faults = append(faults, "the rule names no resource; add one, as in resources=pods")
	}
	return faults
}

// faultsAfterMerging returns the faults of what a rule becomes in its role. controller-tools
// merges similar rules, so one marker can supply the group or verb that another lacks.
func faultsAfterMerging(all load.Markers, granted rbac.Rule) []string {
	var rules []rbac.Rule
	for _, m := range all {
		other := m.Value.(rbac.Rule)
		if other.Namespace == granted.Namespace && other.RoleName == granted.RoleName {
			// Merging writes to the lists.
			other.Groups, other.Verbs, other.URLs = slices.Clone(other.Groups), slices.Clone(other.Verbs), slices.Clone(other.URLs)
			other.ResourceNames = slices.Clone(other.ResourceNames)
			rules = append(rules, other)
		}
	}
	// The rbac generator reports a failure.
	roles, _ := ctools.Roles(rules, "")
	var policies []rbacv1.PolicyRule
	for _, role := range roles {
		switch role := role.(type) {
		case rbacv1.Role:
			policies = append(policies, role.Rules...)
		case rbacv1.ClusterRole:
			policies = append(policies, role.Rules...)
		}
	}
	var faults []string
	for _, policy := range policies {
		isGranted := func(resource string) bool { return slices.Contains(granted.Resources, resource) }
		if len(granted.Resources) == 0 || slices.ContainsFunc(policy.Resources, isGranted) {
			faults = append(faults, policyFaults(policy, granted.Namespace != "")...)
		}
	}
	return faults
}

func roleNameFaults(granted rbac.Rule) []string {
	var faults []string
	if !isPlaceholder(granted.RoleName) && len(content.IsPathSegmentName(granted.RoleName)) > 0 {
		faults = append(faults, fmt.Sprintf("%q cannot be part of a URL; write a roleName without slashes and percent signs", granted.RoleName))
	}
	namespace := granted.Namespace
	if namespace != "" && !isPlaceholder(namespace) && len(utilvalidation.IsDNS1123Label(namespace)) > 0 {
		faults = append(faults, fmt.Sprintf("no namespace can be called %q; use up to 63 lower-case letters, digits and dashes", namespace))
	}
	return faults
}

// isPlaceholder reports whether a name is for Helm, envsubst or the like to fill in.
func isPlaceholder(name string) bool {
	return strings.Contains(name, "{{") || strings.Contains(name, "$")
}
